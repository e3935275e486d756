import re

from playwright.sync_api import expect

from coaching.ops.demo import course
from tests.browser.looking import look
from tests.browser.operating import studio_tab
from tests.course import POLICY


def upload(page, name, data):
    page.get_by_role("link", name="Upload documents").click()
    page.get_by_label("Files").set_input_files({"name": f"{name}.md", "mimeType": "text/plain", "buffer": data})
    page.get_by_role("button", name="Upload").click()
    page.get_by_role("link", name=name).click()
    page.get_by_role("link", name="Draft from this document").click()


def test_from_a_handbook_to_a_passed_attempt_with_no_yaml(signed_in):
    draft_publish_and_pass(signed_in, course.FOLDER / "handbook.md")


def test_from_a_real_organisations_handbook_likewise(shared, signed_in):
    draft_publish_and_pass(signed_in, shared / "files/handbooks/tts-leave-policy.md")


def draft_publish_and_pass(signed_in, handbook):
    page = signed_in("trainer")
    upload(page, "leave-policy", handbook.read_bytes())
    look(page, "studio-new")
    page.get_by_role("button", name="Draft questions").click()
    proposals = page.get_by_role("article")
    expect(proposals).to_have_count(12)
    answers = [key.split(" / ")[0] for key in proposals.locator("strong").all_inner_texts()[:10]]
    for place in range(10):
        proposals.nth(place).get_by_role("checkbox").check()
    look(page, "studio-proposals")
    page.get_by_role("button", name="Accept the ticked").click()
    expect(page.get_by_text("the source", exact=True).first).to_be_visible()
    look(page, "studio-edit")

    studio_tab(page, "Coverage")
    expect(page.get_by_text("The draft asks about 10 of the")).to_be_visible()
    look(page, "studio-coverage")
    page.get_by_role("link", name="Show only the rules that are not asked").click()
    expect(page.get_by_role("link", name="asked", exact=True)).to_have_count(0)
    chosen = page.locator(".pl-rule", has_text="not asked").get_by_role("button").nth(3)
    sentence = chosen.inner_text()
    chosen.click()
    expect(page.locator("article:target")).to_contain_text(sentence)

    studio_tab(page, "Try out")
    page.get_by_role("button", name="Start").click()
    for text in ("1 or 2", answers[0]):
        page.get_by_label("Your answer").fill(text)
        page.get_by_role("button", name="Send").click()
    expect(page.get_by_text("is correct, with 100% of its points")).to_be_visible()
    page.get_by_role("button", name="Save as a sample").last.click()
    look(page, "studio-try")
    studio_tab(page, "Publish")
    expect(page.get_by_text("1 known answer rerun: none gets a wrong verdict")).to_be_visible()
    look(page, "studio-publish")
    page.get_by_label("Every learner").check()
    page.get_by_role("button", name="Publish version 1").click()
    expect(page.get_by_text("Published leave-policy, version 1.")).to_be_visible()

    learner = signed_in("learner")
    learner.get_by_role("button", name="Start: Leave policy").click()
    for number, answer in enumerate(answers, 1):
        expect(learner.get_by_text(f"Question {number} of 10")).to_be_visible()
        expect(learner.locator("#send")).to_be_enabled()
        learner.get_by_label("Your answer").fill(answer)
        learner.keyboard.press("Enter")
    expect(learner.get_by_text("You have 10 of 10 points")).to_be_visible()


def test_importing_editing_branching_and_a_second_editor(signed_in):
    page, other = signed_in("trainer"), signed_in("trainer")
    upload(page, "branch-rules", POLICY.encode())
    bank = "Quiz;\nQuestion;Answer\nHow long may a book be kept?;20 days\nWho can waive a fine?;\n;lost".encode(
        "cp1252"
    )
    page.get_by_label("Import a question bank").set_input_files(
        {"name": "bank.csv", "mimeType": "text/csv", "buffer": bank}
    )
    page.get_by_role("button", name="Preview the import").click()
    expect(page.get_by_role("row", name="How long may a book be kept? 20 day")).to_be_visible()
    look(page, "import-columns")
    page.get_by_role("button", name="Import", exact=True).click()
    expect(page.get_by_text("Row 5: it has no question.")).to_be_visible()
    expect(page.get_by_role("article").last).to_contain_text("head librarian")
    page.get_by_label("Tick all").check()
    page.get_by_role("button", name="Accept the ticked").click()
    first = page.get_by_label("The graph").get_by_role("button", name=re.compile("· q1"))
    expect(first).to_contain_text("1 error")
    expect(page.locator("#findings")).to_contain_text("do not state")
    other.goto(page.url)

    page.get_by_label("Right answer").fill("21")
    page.get_by_role("button", name="Use as the source").first.click()
    expect(first).not_to_contain_text("error")
    other.get_by_label("Right answer").fill("22")
    expect(other.locator("#trouble")).to_contain_text("also changed node q1")
    other.get_by_role("button", name="Take theirs").click()
    expect(other.get_by_label("Right answer")).to_have_value("21")

    page.get_by_role("button", name="Add: Question").click()
    page.get_by_label("Question", exact=True).fill("How many books can a member hold?")
    page.get_by_role("button", name="Suggest a key").click()
    expect(page.get_by_label("Right answer", exact=True)).to_have_value("12")
    page.get_by_role("button", name="Add: Pool").click()
    page.get_by_label("Move a question into the pool").select_option("question")
    page.get_by_label("Move a question into the pool").select_option("q2")
    first.click()
    page.get_by_role("button", name="Add: Role-play").click()
    page.get_by_label("Opening line").fill("Why do I have to pay?")
    page.get_by_label("Examples", exact=True).fill("I'm sorry about the fine.\nI know it is annoying.")
    first.click()
    page.get_by_role("button", name="Add a branch").click()
    expect(first).to_contain_text("if correct → pool")
    role_play = page.get_by_label("The graph").get_by_role("button", name=re.compile("Role-play"))
    expect(role_play).to_contain_text("1 error")
    role_play.click()
    look(page, "studio-graph")
    page.get_by_label("Description").fill("Shows sympathy")
    studio_tab(page, "YAML")
    expect(page.get_by_label("The draft in YAML")).to_have_value(re.compile("description: Shows sympathy"))
    look(page, "studio-yaml")
    studio_tab(page, "Publish")
    page.get_by_label("Nobody yet").check()
    page.get_by_role("button", name="Publish version 1").click()
    expect(page.get_by_text("Published bank, version 1.")).to_be_visible()

from playwright.sync_api import expect

from coaching.ops.demo import course
from tests.browser.looking import look
from tests.browser.machinery import machinery_on
from tests.browser.operating import studio_tab
from tests.coaching.pages import NEW_DRAFT
from tests.course import POLICY


def see(page, name):
    look(page, name)
    assert machinery_on(page) == []


def test_from_a_handbook_to_a_link_that_a_learner_passes_by(service, signed_in):
    draft_publish_and_pass(service, signed_in, course.FOLDER / "handbook.md")


def test_from_a_real_organisations_handbook_likewise(shared, service, signed_in):
    draft_publish_and_pass(service, signed_in, shared / "files/handbooks/tts-leave-policy.md")


def draft_publish_and_pass(service, signed_in, handbook):
    page = signed_in("trainer")
    service.upload("leave-policy", handbook.read_text())
    page.goto(f"{NEW_DRAFT}?document=leave-policy")
    page.get_by_label("Title").fill("Leave policy")
    see(page, "studio-new")
    page.get_by_role("button", name="Draft questions").click()
    proposals = page.get_by_role("article")
    expect(proposals).to_have_count(12)
    answers = [key.split(" / ")[0] for key in proposals.locator("strong").all_inner_texts()[:10]]
    for place in range(10):
        proposals.nth(place).get_by_role("checkbox").check()
    see(page, "studio-proposals")
    page.get_by_role("button", name="Add to the draft").click()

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
    expect(page.locator(".pl-verdict strong")).to_have_text(["Asked again", "Right"])
    page.get_by_text("Keep as a sample").last.click()
    page.get_by_role("button", name="Save the sample").click()
    see(page, "studio-try")
    studio_tab(page, "Publish")
    expect(page.get_by_text("1 known answer marked again: none gets a wrong verdict")).to_be_visible()
    see(page, "studio-publish")
    page.get_by_label("Every learner").check()
    page.get_by_role("button", name="Publish", exact=True).click()
    expect(page.get_by_role("heading", name="Ready to send")).to_be_visible()
    see(page, "ready-to-send")
    # The page may be shown to a class, for its QR code.
    expect(page.get_by_text("Right answer:").locator("visible=true")).to_have_count(0)
    take_it(signed_in("learner"), share_from(page), answers)


def share_from(page):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.get_by_role("button", name="Copy link").click()
    expect(page.get_by_text("Copied.")).to_be_visible()
    with page.expect_download() as saved:
        page.get_by_role("button", name="Download").click()
    assert saved.value.path().read_bytes().startswith(b"\x89PNG")
    return page.evaluate("navigator.clipboard.readText()")


def take_it(learner, link, answers):
    assert link.endswith("/learn/take/leave-policy/")
    learner.goto(link)
    learner.get_by_role("button", name="Start").click()
    for number, answer in enumerate(answers, 1):
        expect(learner.get_by_text(f"Question {number} of 10")).to_be_visible()
        expect(learner.locator("#send")).to_be_enabled()
        learner.get_by_label("Your answer").fill(answer)
        learner.keyboard.press("Enter")
    expect(learner.get_by_text("10 of 10").first).to_be_visible()


def test_an_import_asks_for_its_document_and_is_tried_by_tapping(signed_in):
    page = signed_in("trainer")
    page.goto(NEW_DRAFT)
    page.locator("[name=documents]").first.uncheck()
    bank = (
        "Question;Answer;Option A;Option B\nWhat damages books?;A;insects;noise\nWho can waive a fine?;;;\n;lost;;"
    ).encode("cp1252")
    page.get_by_label("Import a question bank").set_input_files(
        {"name": "bank.csv", "mimeType": "text/csv", "buffer": bank}
    )
    page.get_by_role("button", name="Preview the import").click()
    expect(page.get_by_role("row", name="What damages books? insects")).to_be_visible()
    see(page, "import-columns")
    page.get_by_role("button", name="Import", exact=True).click()
    expect(page.get_by_text("Row 4: it has no question.")).to_be_visible()
    see(page, "import-document")
    page.get_by_label("Or upload it").set_input_files(
        {"name": "rules.md", "mimeType": "text/plain", "buffer": POLICY.encode()}
    )
    page.get_by_role("button", name="Use this document").click()
    # The search starts by itself if the document has been read by the time that it is chosen.
    find = page.get_by_role("button", name="Find the answers in the document")
    expect(find.or_(page.get_by_role("article").filter(has_text="head librarian"))).to_be_visible()
    if find.is_visible():
        find.click()
    expect(page.get_by_role("article").last).to_contain_text("head librarian")
    page.get_by_label("Tick all").check()
    page.get_by_role("button", name="Add to the draft").click()

    studio_tab(page, "Try out")
    page.get_by_role("button", name="Start").click()
    page.get_by_role("button", name="noise").click()
    expect(page.locator(".pl-verdict strong")).to_have_text(["Wrong"])
    studio_tab(page, "History")
    expect(page.get_by_text("Added “Who can waive a fine?”")).to_be_visible()
    see(page, "studio-history")

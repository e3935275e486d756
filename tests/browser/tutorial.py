"""Follows docs/tutorial.md and takes the manual's pictures, for `make pictures`. CI leaves it out."""

from pathlib import Path

from playwright.sync_api import expect

from coaching.ops.demo.course import FOLDER

IMAGES = Path(__file__).parents[2] / "docs/images"
LATE = "How late can a bike come back before the hirer pays extra?"
WHY = "Why do you check each bike while the hirer watches? Give two reasons."
POINTS = "It makes sure that the bike is safe to ride\nThe hirer cannot be blamed for damage that was already there"
VAGUE = ["Not very late", "15 or 30 minutes", "About as long as a coffee break"]
REASONS = ["so its safe for them to ride", "and they dont get the blame for old scratches"]


def picture(page, name):
    page.wait_for_timeout(1200)
    page.screenshot(path=IMAGES / f"{name}.png")


def press(page, name):
    page.get_by_role("button", name=name).first.click()


def follow(page, name):
    page.get_by_role("link", name=name).first.click()


def tab(page, name):
    page.get_by_label("Parts of the studio").get_by_role("link", name=name).click()


def add_question(page, ask, kind, **boxes):
    press(page, "Add: Question")
    page.get_by_label("Question", exact=True).fill(ask)
    page.get_by_label("Kind").select_option(label=kind)
    for label, text in boxes.items():
        page.get_by_label(label.replace("_", " "), exact=True).fill(text)


def remove_the_tests_document(page):
    page.goto("/admin/plumbline_documents/document/")
    page.get_by_role("link", name="policy", exact=True).click()
    page.get_by_role("link", name="Delete", exact=True).click()
    press(page, "Delete it")
    expect(page.get_by_text("was deleted")).to_be_visible()
    page.goto("/")


def draft(page):
    follow(page, "Upload documents")
    page.get_by_label("Files").set_input_files(FOLDER / "handbook.md")
    press(page, "Upload")
    page.get_by_role("link", name="handbook", exact=True).click()
    follow(page, "Draft from this document")
    page.get_by_label("Title").fill("My first assessment")
    picture(page, "new-draft")
    press(page, "Draft questions")
    proposals = page.get_by_role("article").filter(has_not_text="late")
    for place in range(2):
        proposals.nth(place).get_by_role("checkbox").check()
    keys = [key.split(" / ")[0] for key in proposals.locator("strong").all_inner_texts()[:2]]
    picture(page, "proposals")
    press(page, "Accept the ticked")
    page.get_by_label("The graph").get_by_role("button").last.click()
    add_question(page, LATE, "A number", Right_answer="30", Unit="minute")
    add_question(page, WHY, "An explanation", Key_points=POINTS)
    expect(page.get_by_role("button", name="Use as the source").first).to_be_visible()
    page.evaluate("scrollTo(0, 0)")
    picture(page, "editor")
    return keys


def try_and_publish(page):
    tab(page, "Try out")
    page.get_by_label("What to try").select_option(label=f"Only: {LATE}")
    press(page, "Start")
    for text in ("15 or 30 minutes", "thirty minutes"):
        page.get_by_label("Your answer").fill(text)
        press(page, "Send")
    expect(page.get_by_text("is correct, with 100% of its points")).to_be_visible()
    picture(page, "try-out")
    tab(page, "Publish")
    picture(page, "publish")
    page.get_by_label("Every learner").check()
    press(page, "Publish version 1")


def invite(page):
    follow(page, "Learners")
    follow(page, "Invite learners")
    page.get_by_label("Or paste rows or addresses").fill("learner@example.org")
    press(page, "Preview")
    picture(page, "invite")
    page.get_by_role("button", name="Invite").click()
    return page.get_by_text("/learn/password/").inner_text()


def sit(page, link, keys):
    page.set_viewport_size({"width": 720, "height": 860})
    page.goto(link)
    for label in ("Password", "again"):
        page.get_by_label(label).fill("a long secret")
    press(page, "Save and sign in")
    press(page, "Start: My first assessment")
    answers = {LATE: list(VAGUE), WHY: list(REASONS)}
    asked = keys
    for number in range(len(keys) + len(VAGUE) + len(REASONS)):
        expect(page.locator(".coach")).to_have_count(number + 1)
        expect(page.locator("#send")).to_be_enabled()
        line = page.locator(".coach").last.inner_text()
        asked = next((own for question, own in answers.items() if question in line), asked or keys)
        page.get_by_label("Your answer").fill(text := asked.pop(0))
        if text == REASONS[-1]:
            picture(page, "conversation")
        page.keyboard.press("Enter")
    expect(page.get_by_role("heading", name="Waiting for a reviewer")).to_be_visible()


def review(page):
    follow(page, "Review queue")
    picture(page, "queue")
    page.get_by_label("Assessment").select_option(label="My first assessment")
    press(page, "Filter")
    press(page, "Next case")
    page.get_by_role("radio", name="Incorrect").check()
    page.get_by_label("Comment").fill("Look up the grace period.")
    picture(page, "case")
    press(page, "Rule and go on")


def test_the_tutorial_can_be_followed(signed_in, open_page):
    trainer, learner = signed_in("trainer"), open_page()
    remove_the_tests_document(trainer)
    keys = draft(trainer)
    try_and_publish(trainer)
    sit(learner, invite(trainer), keys)
    review(signed_in("reviewer"))
    expect(learner.get_by_role("heading", name="Not passed")).to_be_visible()
    learner.evaluate("scrollTo(0, 0)")
    picture(learner, "result")
    follow(trainer, "Assessments")
    trainer.get_by_role("row", name="Working at the hire desk").get_by_role("link", name="Dashboard").click()
    picture(trainer, "dashboard")
    follow(trainer, "Compliance")
    picture(trainer, "matrix")

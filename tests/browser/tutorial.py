"""Follows docs/tutorial.md and takes the manual's pictures, for `make pictures`. CI leaves it out."""

from pathlib import Path

from playwright.sync_api import expect

from coaching.ops.demo.course import FOLDER
from tests.browser.operating import add_question, follow, press, studio_tab, tab

IMAGES = Path(__file__).parents[2] / "docs/images"
TITLE = "My first assessment"
LATE = "How late can a bike come back before the hirer pays extra?"
WHY = "Why do you check each bike while the hirer watches? Give two reasons."
POINTS = ["It makes sure that the bike is safe to ride", "The hirer cannot be blamed for damage that was already there"]
VAGUE = ["Not very late", "15 or 30 minutes", "About as long as a coffee break"]
REASONS = ["so its safe for them to ride", "and they dont get the blame for old scratches"]


def picture(page, name):
    page.wait_for_timeout(1200)
    page.screenshot(path=IMAGES / f"{name}.png")


def remove_the_tests_document(page):
    follow(page, "Documents")
    follow(page, "Library rules")
    page.get_by_role("link", name="Delete").click()
    press(page, "Delete it")
    expect(page.get_by_text("was deleted")).to_be_visible()
    follow(page, "Home")


def draft(page):
    picture(page, "home")
    follow(page, "Upload documents")
    page.locator("#files").set_input_files(FOLDER / "handbook.md")
    page.get_by_label("A separate document").check()
    press(page, "Upload")
    follow(page, "Draft questions")
    page.get_by_label("Title").fill(TITLE)
    picture(page, "new-draft")
    press(page, "Draft questions")
    proposals = page.get_by_role("article").filter(has_not_text="late")
    for place in range(2):
        proposals.nth(place).get_by_role("checkbox").check()
    keys = [key.split(" / ")[0] for key in proposals.locator("strong").all_inner_texts()[:2]]
    picture(page, "proposals")
    press(page, "Add to the draft")
    page.locator("#outline ol .studio-step").last.click()
    add_question(page, LATE, "A number")
    page.get_by_label("Right answer", exact=True).fill("30 minutes")
    add_question(page, WHY, "An explanation")
    page.get_by_label("Key point").first.focus()
    page.keyboard.type("\n".join(POINTS))
    expect(page.get_by_role("button", name="Use as the source").first).to_be_visible()
    page.evaluate("scrollTo(0, 0)")
    picture(page, "editor")
    return keys


def try_and_publish(page):
    studio_tab(page, "Try out")
    page.get_by_label("What to try").select_option(page.get_by_role("option", name=LATE).get_attribute("value"))
    press(page, "Start")
    for text in ("15 or 30 minutes", "thirty minutes"):
        page.get_by_label("Your answer").fill(text)
        press(page, "Send")
    expect(page.locator(".pl-verdict strong")).to_have_text(["Asked again", "Right"])
    picture(page, "try-out")
    follow(page, "Go on to publishing")
    page.get_by_label("Every learner").check()
    picture(page, "publish")
    press(page, "Publish")
    picture(page, "ready-to-send")


def invite(page):
    page.get_by_role("link", name="Invite people").click()
    page.get_by_label("Or paste names and addresses").fill("Sam Lee <sam@example.org>")
    press(page, "Preview")
    picture(page, "invite")
    page.get_by_role("button", name="Invite").click()
    return page.get_by_text("/learn/password/").first.inner_text()


def sit(page, link, keys):
    page.set_viewport_size({"width": 720, "height": 860})
    page.goto(link)
    for label in ("Password", "again"):
        page.get_by_label(label).fill("a long secret")
    press(page, "Save and sign in")
    press(page, f"Start: {TITLE}")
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
    page.locator(".pl-cases").get_by_role("link", name="Sam Lee").first.click()
    page.get_by_role("radio", name="Incorrect").check()
    page.get_by_label("Comment").fill("Look up the grace period.")
    picture(page, "case")
    page.get_by_role("button", name="Rule and go on").click()


def read_the_results(page):
    follow(page, "Assessments")
    follow(page, "Working at the hire desk")
    tab(page, "Simulate")
    follow(page, "See their results")
    picture(page, "dashboard")
    follow(page, "Compliance")
    picture(page, "matrix")
    follow(page, "Amara Nwosu")
    picture(page, "person")
    follow(page, "Organisation")
    page.wait_for_load_state("networkidle")
    picture(page, "organisation")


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
    read_the_results(trainer)

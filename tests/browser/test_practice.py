from playwright.sync_api import expect

from tests.browser.looking import look
from tests.browser.operating import say
from tests.course import BOOKS, LOAN, WAIVER


def test_a_trainer_opens_practice_and_a_learner_does_a_set_and_asks_the_documents(service, signed_in):
    service.publish([LOAN, BOOKS, WAIVER], slug="lending", title="Lending")

    admin = signed_in("trainer")
    admin.goto("/admin/plumbline_assessments/assessment/")
    admin.get_by_role("link", name="Lending", exact=True).click()
    admin.get_by_role("link", name="Practice", exact=True).click()
    for label in ("Open for practice", LOAN["ask"], WAIVER["ask"]):
        admin.get_by_label(label).check()
    admin.get_by_role("button", name="Save").click()
    expect(admin.get_by_text("Practice is open, with 2 questions")).to_be_visible()
    look(admin, "practice-tab")

    page = signed_in("learner")
    page.goto("/learn/practice/")
    page.get_by_role("button", name="Practise: Lending").click()
    expect(page.get_by_text("not on your record. If you are stuck")).to_be_visible()
    say(page, "14 days", WAIVER["ask"])
    expect(page.locator(".told")).to_contain_text("A book may be kept for 21 days.")
    say(page, "the head librarian", "end of this set")
    expect(page.get_by_text("next set is due tomorrow")).to_be_visible()
    look(page, "practice-set")

    page.get_by_role("link", name="See your practice").click()
    page.get_by_label("Ask the documents").fill("Can I eat in the reading room?")
    page.keyboard.press("Enter")
    expect(page.get_by_role("blockquote").first).to_contain_text("Food is not allowed")
    look(page, "practice")

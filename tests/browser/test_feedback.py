from playwright.sync_api import expect

from tests.browser.looking import look
from tests.browser.operating import press, step, studio_tab
from tests.coaching.pages import NEW_DRAFT
from tests.course import POLICY

BANK = b"""
Answer from memory.

::waiver::Who can waive a fine? {
=the head librarian#Only one person may.
~any clerk#Clerks take fines, and never waive them.
####Send every such request upstairs.
}

::loan::How long may a book be kept, in days? {#21}
"""


def test_imported_feedback_is_edited_and_then_shown_with_its_verdict(service, signed_in):
    page = signed_in("trainer")
    service.upload("desk-rules", POLICY)
    page.goto(f"{NEW_DRAFT}?document=desk-rules")
    page.get_by_label("Title").fill("Fines")
    page.get_by_label("Import a question bank").set_input_files(
        {"name": "fines.gift", "mimeType": "text/plain", "buffer": BANK}
    )
    page.get_by_role("button", name="Preview the import").click()
    expect(page.get_by_role("article").nth(1)).to_contain_text("After any answer: Send every such request upstairs.")
    look(page, "import-feedback")
    page.get_by_label("Tick all").check()
    page.get_by_role("button", name="Add to the draft").click()

    step(page, "Who can waive").click()
    page.get_by_label("Option 2", exact=True).fill("any desk clerk")
    expect(page.get_by_label("If they choose “any desk clerk”")).to_have_value(
        "Clerks take fines, and never waive them."
    )
    page.get_by_label("If it is wrong").fill("Look at <b>Fines</b> again.")
    look(page, "studio-feedback")
    step(page, "How long may").click()
    page.get_by_text("Feedback on particular answers").click()
    page.get_by_role("button", name="Add feedback on an answer").click()
    page.get_by_label("If they answer").fill("14")
    page.get_by_label("They are told").fill("That was the old limit.")
    step(page, "Settings").click()
    page.get_by_label("Everything at the end").check()
    studio_tab(page, "Publish")
    page.get_by_label("Every learner").check()
    press(page, "Publish")
    expect(page.get_by_role("heading", name="Ready to send")).to_be_visible()

    learner = signed_in("learner")
    learner.get_by_role("button", name="Start: Fines").click()
    for number, answer in enumerate(["B", "14"], 1):
        expect(learner.get_by_text(f"Question {number} of 2")).to_be_visible()
        expect(learner.locator("#send")).to_be_enabled()
        learner.get_by_label("Your answer").fill(answer)
        learner.keyboard.press("Enter")
    waiver, loan = (learner.get_by_role("article").nth(place) for place in range(2))
    for question in (waiver, loan):
        question.get_by_role("heading").click()
    expect(waiver.locator(".said")).to_contain_text("any desk clerk")
    for text in ("Clerks take fines", "Look at <b>Fines</b> again.", "Send every such request upstairs."):
        expect(waiver).to_contain_text(text)
    expect(loan).to_contain_text("That was the old limit.")
    look(learner, "result-feedback")

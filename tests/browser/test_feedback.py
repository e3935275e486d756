from playwright.sync_api import expect

from tests.browser.looking import look
from tests.browser.operating import studio_tab
from tests.browser.test_studio import upload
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


def test_imported_feedback_is_edited_and_then_shown_with_its_verdict(signed_in):
    page = signed_in("trainer")
    upload(page, "desk-rules", POLICY.encode())
    page.get_by_label("Import a question bank").set_input_files(
        {"name": "fines.gift", "mimeType": "text/plain", "buffer": BANK}
    )
    page.get_by_role("button", name="Preview the import").click()
    expect(page.get_by_role("article").nth(1)).to_contain_text("After any answer: Send every such request upstairs.")
    look(page, "import-feedback")
    page.get_by_label("Tick all").check()
    page.get_by_role("button", name="Accept the ticked").click()

    graph = page.get_by_label("The graph")
    graph.get_by_role("button").filter(has_text="waiver").click()
    page.get_by_label("Options", exact=True).fill("the head librarian\nany desk clerk")
    expect(page.get_by_label("If they choose “any desk clerk”")).to_have_value(
        "Clerks take fines, and never waive them."
    )
    page.get_by_label("If it is wrong").fill("Look at <b>Fines</b> again.")
    look(page, "studio-feedback")
    graph.get_by_role("button").filter(has_text="loan").click()
    page.get_by_text("Feedback on particular answers").click()
    page.get_by_role("button", name="Add feedback on an answer").click()
    page.get_by_label("If they answer").fill("14")
    page.get_by_label("They are told").fill("That was the old limit.")
    page.get_by_role("button", name="Settings").click()
    page.get_by_label("What learners are told").select_option("at_end")
    studio_tab(page, "Publish")
    page.get_by_label("Every learner").check()
    page.get_by_role("button", name="Publish version 1").click()
    expect(page.get_by_text("Published fines, version 1.")).to_be_visible()

    learner = signed_in("learner")
    learner.get_by_role("button", name="Start: Fines").click()
    for number, answer in enumerate(["B", "14"], 1):
        expect(learner.get_by_text(f"Question {number} of 2")).to_be_visible()
        expect(learner.locator("#send")).to_be_enabled()
        learner.get_by_label("Your answer").fill(answer)
        learner.keyboard.press("Enter")
    waiver, loan = (learner.get_by_role("article").nth(place) for place in range(2))
    for text in ("Clerks take fines", "Look at <b>Fines</b> again.", "Send every such request upstairs."):
        expect(waiver).to_contain_text(text)
    expect(loan).to_contain_text("That was the old limit.")
    look(learner, "result-feedback")

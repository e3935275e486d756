from playwright.sync_api import expect

from tests.assessments.test_coaching import PRACTICE, PROMISE, REMEDY, SORRY
from tests.browser.looking import look
from tests.browser.operating import press, say


def test_a_role_play_from_its_briefing_to_another_try(signed_in, service):
    goal, complaint, _ = PRACTICE["nodes"]
    service.publish([goal, complaint | {"max_turns": 4}], slug="complaint", title="A complaint")
    page = signed_in("learner")
    press(page, "Start: A complaint")
    say(page, "the chain one", "Shall I go ahead?")
    press(page, "Yes")
    expect(page.locator(".briefing")).to_contain_text("A hirer who is annoyed about a broken chain")
    say(page, f"{SORRY} What happened?", "second lock")
    say(page, "Shut up, you idiot.", "no need to speak to me like that")
    expect(page.locator(".coach").last).to_contain_text("Losing patience")
    expect(page.locator(".coaching")).to_contain_text("Speak about the problem")
    look(page, "role-play")
    say(page, REMEDY, "my money back")
    page.get_by_label("Your answer").fill("Well, that is how it goes with bikes.")
    page.keyboard.press("Enter")
    page.locator("#result").get_by_role("heading", name="Role-play").click()
    expect(page.locator(".marks").first).to_contain_text("Shown: Says sorry for what happened")
    look(page, "role-play-marked")

    press(page, "Try again from here: Shut up, you idiot.")
    expect(page.get_by_role("heading", name="Practice: A complaint")).to_be_visible()
    expect(page.locator(".learner")).to_have_count(1)
    say(page, REMEDY, "my money back")
    page.get_by_label("Your answer").fill(PROMISE)
    page.keyboard.press("Enter")
    expect(page.locator("#result .verdict").first).to_have_text("Done")
    expect(page.locator("#transcript")).to_contain_text("I might even hire from you again.")
    look(page, "role-play-again")

"""From a shared link to a result, by tapping."""

from playwright.sync_api import expect

from tests.browser.looking import PHONE, look
from tests.browser.machinery import machinery_on
from tests.browser.operating import press, say, sign_in
from tests.course import BOOKS, LOAN, strict

OF_THE_LOAN = {"source": "kept for 21 days", "derived": True}
OPTIONS = ["Not before 9", "before 9", "I want a human", "None of the above"]
WHEN = strict("when", "When do we open?", {"type": "choice", "options": OPTIONS, "expect": "before 9"}, **OF_THE_LOAN)
WHICH = strict("which", "Which hold?", {"type": "choice", "options": OPTIONS, "expect": OPTIONS[:2]}, **OF_THE_LOAN)
FOOD = strict("eat", "Is food allowed?", {"type": "boolean", "expect": False}, source="Food is not allowed")


def check(page, name):
    assert machinery_on(page) == []
    look(page, name)


def test_ten_misses_by_tapping_and_typing_and_then_another_try(service, open_page):
    more = [BOOKS | {"id": f"books{number}"} for number in range(6)]
    service.publish([WHEN, WHICH, FOOD | {"must_pass": True}, LOAN, *more], slug="taps", title="Taps", max_attempts=2)
    page = open_page()
    page.set_viewport_size(PHONE)
    page.goto("/learn/take/taps/")
    sign_in(page, "demo-learner", service.password("demo-learner"))
    expect(page.get_by_role("listitem")).to_have_text(
        ["10 questions", "About 4 minutes", "Pass mark 50%", "1 question must be right", "2 attempts left"]
    )
    check(page, "take")

    press(page, "Start: Taps")
    press(page, "C: I want a human")
    for option in ("A: Not before 9", "D: None of the above"):
        page.get_by_role("checkbox", name=option).check()
    check(page, "ticking")
    press(page, "Send")
    press(page, "Yes")
    expect(page.locator(".coach").last).to_contain_text(LOAN["ask"])
    page.reload()
    expect(page.locator(".learner .bubble")).to_have_text(["I want a human", "Not before 9 None of the above", "Yes"])

    # What a keyboard leaves of the screen.
    page.set_viewport_size(PHONE | {"height": 400})
    for part in (page.get_by_label("Your answer"), page.get_by_text(LOAN["ask"]), page.get_by_text("Question 4 of")):
        expect(part).to_be_in_viewport(ratio=1)
    page.set_viewport_size(PHONE)
    say(page, "more than 14", "Do you mean 14 days?")
    press(page, "Yes: 14 days")
    for _ in more:
        say(page, "7", "Thank you")

    expect(page.get_by_role("heading", name="Not passed")).to_be_visible()
    expect(page.locator(".verdict")).to_have_text(["Not right"] * 10)
    expect(page.get_by_role("button", name="Try again: Taps")).to_be_in_viewport(ratio=1)
    assert page.evaluate("document.documentElement.scrollHeight") < 2.1 * PHONE["height"]
    first = page.get_by_role("article").first
    first.get_by_role("heading").click()
    first.get_by_text("Appeal this verdict").click()
    first.get_by_label("Why should").fill(" \u200b")
    first.get_by_role("button", name="Send the appeal").click()
    expect(first.get_by_role("alert")).to_have_text("Say why a reviewer should look again.")
    check(page, "ten-misses")

    press(page, "Try again: Taps")
    expect(page.get_by_text("Question 1 of 10")).to_be_visible()
    page.goto("/learn/take/taps/")
    page.get_by_role("link", name="Continue").click()
    press(page, "Cancel this attempt")
    check(page, "cancelling")
    page.get_by_role("dialog").get_by_role("button", name="Yes").click()
    expect(page.get_by_text("You have used all your attempts")).to_be_visible()
    page.goto("/learn/take/taps/")
    expect(page.get_by_role("link", name="See the result")).to_be_visible()
    expect(page.get_by_role("main").get_by_role("button")).to_have_count(0)

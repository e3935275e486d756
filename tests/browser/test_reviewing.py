import pytest
from playwright.sync_api import expect

from tests.browser.looking import look
from tests.browser.machinery import machinery_on
from tests.course import LOAN

CASES = "/admin/plumbline_reviews/case/"


@pytest.fixture
def publish(service):
    return lambda slug: service.publish([LOAN | {"points": 2}], slug=slug, title=slug)


def leave_unclear(service, slug, *texts):
    learner = service.learner(f"sits-{slug}")
    for text in texts:
        attempt = learner.post("attempts/", json={"assessment": slug}).json()
        for turn in range(3):
            learner.post(f"attempts/{attempt['id']}/turns/", json={"turn": turn, "text": text})


def verdicts_in(service, slug):
    cases = service.reviewer.get(f"reviews/?assessment={slug}").json()["results"]
    return sorted(case["status"] for case in cases if case["status"] != "withdrawn")


def test_the_keys_still_work_after_partial_and_points_never_block_another_verdict(service, publish, signed_in):
    publish("by-keyboard")
    leave_unclear(service, "by-keyboard", "a good while", "ages and ages")
    page = signed_in("reviewer")
    page.goto(f"{CASES}?assessment=by-keyboard")
    page.keyboard.press("n")
    expect(page.get_by_text("2 left within your filters")).to_be_visible()
    page.wait_for_load_state()
    page.keyboard.type("pmOnly 2 days off")
    expect(page.get_by_label("Comment")).to_have_value("Only 2 days off")
    expect(page.get_by_label("Points")).to_have_value("")
    page.keyboard.press("Control+Enter")
    expect(page.get_by_text("was ruled partial")).to_be_visible()
    look(page, "case-with-undo")
    assert machinery_on(page) == []
    page.keyboard.type("p99i")
    page.keyboard.press("Enter")
    expect(page.get_by_text("was ruled incorrect")).to_be_visible()
    look(page, "queue-with-undo")
    page.keyboard.press("z")
    expect(page.get_by_text("1 ruling was undone")).to_be_visible()
    assert verdicts_in(service, "by-keyboard") == ["open", "resolved"]


def test_a_questions_answers_are_ruled_a_group_at_a_time(service, publish, signed_in):
    publish("in-groups")
    leave_unclear(service, "in-groups", *["a good long while"] * 2, "good long while", "until Easter", "not 21")
    page = signed_in("reviewer")
    page.goto(f"{CASES}?assessment=in-groups")
    look(page, "queue-by-question")
    assert machinery_on(page) == []
    page.get_by_role("link", name="5 waiting").click()
    look(page, "question")
    assert machinery_on(page) == []
    page.keyboard.type("isp")
    page.keyboard.press("Enter")
    expect(page.get_by_text("You ruled on 3 cases. That settled 1 more case.")).to_be_visible()
    expect(page.get_by_text("1 left at this question")).to_be_visible()
    page.get_by_role("link", name="1 answer: open the case").click()
    page.get_by_role("link", name="All of this learner's checks").click()
    look(page, "paper")
    assert machinery_on(page) == []
    page.keyboard.press("c")
    page.keyboard.press("Enter")
    expect(page.get_by_text("Nothing is left to rule on this page")).to_be_visible()


def test_a_learner_taps_what_they_meant(service, publish, signed_in):
    publish("by-tap")
    page = signed_in("learner")
    page.get_by_role("button", name="Start: by-tap").click()
    page.get_by_label("Your answer").fill("more than 21")
    page.keyboard.press("Enter")
    expect(page.locator(".coach").last).to_contain_text("Do you mean 21 days?")
    expect(page.locator("#send")).to_be_enabled()
    look(page, "said-back")
    page.get_by_role("button", name="21 days").click()
    expect(page.locator("#result")).to_contain_text("“21 days” agrees with the material.")

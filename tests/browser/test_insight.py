from playwright.sync_api import expect

from tests.browser.looking import look
from tests.browser.machinery import machinery_on
from tests.browser.operating import tab
from tests.course import BOOKS

ASSESSMENTS = "/admin/plumbline_assessments/assessment/"


def look_closely(page, name):
    look(page, name)
    assert machinery_on(page) == []


def test_the_demos_simulated_attempts_are_shown_when_asked_for(signed_in):
    page = signed_in("trainer")
    page.goto(ASSESSMENTS)
    look(page, "assessments")
    page.get_by_role("link", name="Working at the hire desk").first.click()
    tab(page, "Simulate")
    expect(page.get_by_text("6 simulated learners took version 1")).to_be_visible()
    look_closely(page, "simulate")
    page.get_by_role("link", name="See their results").click()
    expect(page.get_by_text("These are simulated attempts")).to_be_visible()
    page.wait_for_load_state()
    assert page.evaluate("Object.keys(Chart.instances).length") == 1
    look_closely(page, "dashboard")
    page.get_by_role("table").get_by_role("link", name="Who approves the refund").click()
    expect(page.get_by_text("average, in 6 answers")).to_be_visible()
    look_closely(page, "dashboard-question")


def test_a_trainer_corrects_a_key_and_regrades(signed_in, service):
    trainer, attempts = service.trainer, {}
    wrong = BOOKS | {"fields": {"value": {"type": "integer", "expect": 21}}, "source": "kept for 21 days"}
    service.publish([wrong], slug="lending", title="Lending")
    for name, text in (("wronged", "twelve"), ("lucky", "21")):
        learner = service.learner(name)
        attempts[name] = f"attempts/{learner.post('attempts/', json={'assessment': 'lending'}).json()['id']}/"
        learner.post(attempts[name] + "turns/", json={"turn": 0, "text": text})

    page = signed_in("trainer")
    page.goto(ASSESSMENTS)
    page.get_by_role("link", name="Lending").first.click()
    tab(page, "Results")
    expect(page.get_by_text("1 of 2 people has passed.")).to_be_visible()
    look_closely(page, "results")
    tab(page, "Marking quality")
    look_closely(page, "marking")
    service.publish([BOOKS], slug="lending", title="Lending")
    tab(page, "Regrade")
    page.get_by_role("button", name="Preview").click()
    falls = page.locator("section", has=page.get_by_role("heading", name="From pass to fail", exact=True))
    expect(falls).to_contain_text("lucky")
    look_closely(page, "regrade")
    page.get_by_label("Never lower").check()
    page.get_by_role("button", name="Apply", exact=True).click()
    expect(page.get_by_text("not what the preview showed")).to_be_visible()
    page.get_by_role("button", name="Apply, lowering no score").click()
    expect(page.get_by_text("1 result went from fail to pass.")).to_be_visible()
    assert [trainer.get(route + "result/").json()["passed"] for route in attempts.values()] == [True, True]

    tab(page, "Strictness")
    look_closely(page, "calibrate")
    page.get_by_text("Advanced", exact=True).click()
    page.get_by_role("button", name="Compare").click()
    expect(page.get_by_text("in force")).to_be_visible()
    look(page, "thresholds")
    tab(page, "Compare versions")
    page.get_by_role("button", name="Start comparing").click()
    expect(page.get_by_text("it is too early to tell")).to_be_visible()
    look_closely(page, "experiment")
    tab(page, "Regrade")
    page.get_by_role("link", name="wronged").click()
    expect(page.get_by_role("heading", name="Passed, with 100%")).to_be_visible()
    look_closely(page, "attempt")
    page.get_by_text("Advanced", exact=True).click()
    page.get_by_role("link", name="Replay").click()
    page.wait_for_url("**/replay/")
    page.keyboard.press("ArrowRight")
    expect(page.get_by_text("Step 3 of 3")).to_be_visible()
    look(page, "replay")

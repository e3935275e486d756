from playwright.sync_api import expect

from tests.browser.looking import look
from tests.browser.operating import tab
from tests.course import BOOKS


def test_the_demos_dashboard_is_filled_by_simulated_attempts(signed_in):
    page = signed_in("trainer")
    page.get_by_role("link", name="Dashboards").click()
    look(page, "assessments")
    page.get_by_role("link", name="Working at the hire desk").click()
    tab(page, "Simulate")
    expect(page.get_by_text("100.0% of 6 attempts")).to_be_visible()
    look(page, "simulate")
    tab(page, "Dashboard")
    expect(page.get_by_text("These are simulated attempts")).to_be_visible()
    assert page.evaluate("Object.keys(Chart.instances).length") == 4
    look(page, "dashboard")
    page.get_by_role("link", name="refund", exact=True).click()
    expect(page.get_by_text("of its points earned, in 6 answers")).to_be_visible()


def test_a_trainer_corrects_a_key_and_regrades(signed_in, service):
    trainer, attempts = service.trainer, {}
    wrong = BOOKS | {"fields": {"value": {"type": "integer", "expect": 21}}, "source": "kept for 21 days"}
    service.publish([wrong], slug="lending", title="Lending")
    for name, text in (("wronged", "twelve"), ("lucky", "21")):
        learner = service.learner(name)
        attempts[name] = f"attempts/{learner.post('attempts/', json={'assessment': 'lending'}).json()['id']}/"
        learner.post(attempts[name] + "turns/", json={"turn": 0, "text": text})

    page = signed_in("trainer")
    page.get_by_role("link", name="Dashboards").click()
    page.get_by_role("link", name="Lending").click()
    page.get_by_role("button", name="Edit in the studio").click()
    page.get_by_label("The graph").get_by_role("button", name="books").click()
    page.get_by_label("Right answer").fill("12")
    tab(page, "Publish")
    page.get_by_role("button", name="Publish version 2").click()
    tab(page, "Regrade")
    page.get_by_role("button", name="Preview").click()
    expect(page.get_by_role("row", name="lucky")).to_contain_text("0 of 1, not passed")
    look(page, "regrade")
    page.get_by_label("Never lower").check()
    page.get_by_role("button", name="Apply", exact=True).click()
    expect(page.get_by_text("not what the preview showed")).to_be_visible()
    page.get_by_role("button", name="Apply, lowering no score").click()
    expect(page.get_by_text("Done: 1 regraded, and 1 moved")).to_be_visible()
    assert [trainer.get(route + "result/").json()["passed"] for route in attempts.values()] == [True, True]

    tab(page, "Calibrate")
    page.get_by_role("button", name="Compare").click()
    expect(page.get_by_text("in force")).to_be_visible()
    look(page, "calibrate")
    tab(page, "A/B test")
    page.get_by_role("button", name="Start the test").click()
    look(page, "experiment")
    tab(page, "Regrade")
    page.get_by_role("link", name="wronged").click()
    page.get_by_role("link", name="Replay").click()
    page.wait_for_url("**/replay/")
    page.keyboard.press("ArrowRight")
    expect(page.get_by_text("Marked again, “books” is correct")).to_be_visible()
    look(page, "replay")

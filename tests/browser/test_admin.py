import yaml
from playwright.sync_api import expect

from tests.browser.looking import look
from tests.browser.machinery import machinery_on
from tests.course import LOAN, assessment

MENU = {
    "Build": ["Documents", "Studio", "Answers to recheck"],
    "Run": ["Assessments", "Programmes", "Updates", "LMS activities"],
    "Follow up": ["Compliance", "Attempts", "Unsafe answers", "Learnt examples"],
    "People": ["Learners", "Groups"],
    "Set up": ["Organisation"],
}


def test_no_page_in_a_trainers_menu_shows_machinery(signed_in):
    page = signed_in("trainer")
    expect(page.get_by_role("link", name="1 person is overdue")).to_be_visible()
    look(page, "home")
    for job, names in MENU.items():
        entries = page.get_by_role("list", name=job, exact=True).get_by_role("link")
        expect(entries).to_have_text(names)
        for place, name in enumerate(names):
            entries.nth(place).click()
            expect(entries.nth(place)).to_have_attribute("aria-current", "true")
            page.wait_for_load_state()
            look(page, f"menu-{name}")
            assert machinery_on(page, ["hire-desk", "fire-check", "fire-rules", "fire-safety"]) == [], name


def test_an_assessment_can_still_be_published_as_yaml(signed_in):
    page = signed_in("trainer")
    page.goto("/admin/plumbline_assessments/assessment/add/")
    source = yaml.safe_dump(assessment([LOAN], slug="house", title="House rules"), sort_keys=False)
    page.get_by_label("YAML").fill(source.replace("expect: 21", "expect: 22"))
    page.get_by_role("button", name="Publish").click()
    expect(page.get_by_role("alert")).to_contain_text("do not state")
    look(page, "refused")
    page.get_by_label("YAML").fill(source)
    page.get_by_role("button", name="Publish").click()
    page.get_by_text(LOAN["ask"]).first.click()
    expect(page.locator("blockquote")).to_contain_text("kept for 21 days")
    look(page, "assessment")

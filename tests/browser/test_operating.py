"""Every operator's page that needs nothing set up, before anything is."""

from tests.browser.looking import look
from tests.browser.machinery import machinery_on

PAGES = {
    "users": "auth/user/",
    "new-user": "auth/user/add/",
    "roles": "auth/group/",
    "new-role": "auth/group/add/",
    "tokens": "plumbline_coaching/token/",
    "directory": "plumbline_coaching/directoryuser/",
    "linked-accounts": "plumbline_coaching/signon/",
    "lms-set-up": "plumbline_coaching/platform/",
    "record-store": "plumbline_coaching/recordstore/add/",
    "password": "password_change/",
}


def test_the_operators_pages_are_accessible(operator):
    for name, path in PAGES.items():
        assert operator.goto(f"/admin/{path}").ok
        look(operator, name)


def test_a_trainers_lms_activities_show_no_machinery(signed_in):
    page = signed_in("trainer")
    page.goto("/admin/plumbline_coaching/link/")
    look(page, "no-activities")
    assert machinery_on(page) == []
    page.get_by_label("Name of the LMS").fill("Academy")
    page.get_by_label("Addresses of the LMS").fill("https://lms.test")
    page.get_by_role("button", name="Make the package").click()
    page.get_by_text("Nobody has opened it yet").wait_for()
    look(page, "new-package")
    assert machinery_on(page) == []

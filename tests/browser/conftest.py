import os

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser import chromium
from tests.browser.operating import PASSWORD, sign_in

# In milliseconds. Set PATIENCE to fewer seconds to see a failure sooner.
PATIENCE = int(os.environ.get("PATIENCE", 120)) * 1000
expect.set_options(timeout=PATIENCE)


@pytest.fixture
def open_page(service):
    """Each page has cookies of its own. A script error, a missing file or a breach of the CSP fails the test."""
    with sync_playwright() as playwright:
        browser, faults = playwright.chromium.launch(executable_path=chromium.installed(), args=chromium.QUIET), []

        def make():
            page = browser.new_context(viewport={"width": 1360, "height": 860}, base_url=service.url).new_page()
            page.set_default_timeout(PATIENCE)
            # Closing it spares the wait for whatever the script would have shown.
            page.on("pageerror", lambda fault: (faults.append(fault), page.close()))
            page.on("dialog", lambda dialog: dialog.accept())
            page.on("console", lambda message: "Content Security" in message.text and faults.append(message.text))
            page.on(
                "response",
                lambda response: (
                    (response.status >= 500 or response.status == 404)
                    and "favicon" not in response.url
                    and faults.append(response.url)
                ),
            )
            return page

        yield make
        assert faults == []


@pytest.fixture
def signed_in(open_page, service):
    def sign_in(role):
        page = open_page()
        page.goto("/")
        page.get_by_label("user name").fill(f"demo-{role}")
        page.get_by_label("Password").fill(service.password(f"demo-{role}"))
        page.get_by_role("button", name="Sign in").click()
        page.wait_for_url(lambda url: "sign-in" not in url)
        return page

    return sign_in


@pytest.fixture(scope="session")
def account(service):
    service.env["DJANGO_SUPERUSER_PASSWORD"] = PASSWORD
    assert service.run("createsuperuser", "--noinput", "--username=operator", "--email=it@example.com").returncode == 0


@pytest.fixture
def operator(open_page, account):
    sign_in(page := open_page())
    return page

import os

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser import chromium

# In milliseconds. Set PATIENCE to fewer seconds to see a failure sooner.
PATIENCE = int(os.environ.get("PATIENCE", 120)) * 1000
expect.set_options(timeout=PATIENCE)
# Each window would spend half a second on pop-ups for its address bar. This takes the place of Playwright's own list,
# so the second line repeats what keeps pages steady, and the third what keeps Chromium off the network.
LEAN = (
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,"
    "AvoidUnnecessaryBeforeUnloadCheckSync,HttpsUpgrades,PaintHolding,ThirdPartyStoragePartitioning,"
    "AimEnabled,LensOverlay,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PreconnectToSearch"
)


@pytest.fixture(scope="package")
def browser():
    """Playwright keeps an event loop running, which Django's tests can't bear, so it stops after this folder's."""
    with sync_playwright() as playwright:
        yield chromium.launch(playwright, LEAN)


@pytest.fixture
def open_page(service, browser):
    """Each page has cookies of its own. A script error, a missing file or a breach of the CSP fails the test."""
    faults = []

    def note_failure(response):
        if (response.status >= 500 or response.status == 404) and "favicon" not in response.url:
            faults.append(response.url)

    def make():
        page = browser.new_context(viewport={"width": 1360, "height": 860}, base_url=service.url).new_page()
        page.set_default_timeout(PATIENCE)
        # Closing it spares the wait for whatever the script would have shown.
        page.on("pageerror", lambda fault: (faults.append(fault), page.close()))
        page.on("dialog", lambda dialog: dialog.accept())
        page.on("console", lambda message: "Content Security" in message.text and faults.append(message.text))
        page.on("response", note_failure)
        return page

    yield make
    for context in browser.contexts:
        context.close()
    assert faults == []


@pytest.fixture
def signed_in(open_page, service):
    """Opens the first page of the demo's person with this role, or of the operator."""

    def open_as(role):
        page, name = open_page(), role if role == "operator" else f"demo-{role}"
        page.context.add_cookies([{"name": "sessionid", "value": service.sessions[name], "url": service.url}])
        page.goto("/")
        return page

    return open_as


@pytest.fixture
def operator(signed_in):
    return signed_in("operator")

import os
import re

import pytest
import yaml
from playwright.sync_api import expect, sync_playwright

from tests.browser import chromium
from tests.course import LOAN, POLICY, VAGUE, assessment
from tests.documents.samples import pdf

expect.set_options(timeout=60_000)


@pytest.fixture
def page():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium.installed(), args=chromium.QUIET)
        page, faults = browser.new_page(viewport={"width": 1360, "height": 860}), []
        page.on("pageerror", lambda fault: faults.append(fault))
        page.on(
            "response",
            lambda response: response.status >= 400 and "favicon" not in response.url and faults.append(response.url),
        )
        yield page
        assert faults == []


def look(page, name):
    """Set SCREENSHOTS to a folder to keep a picture of each page."""
    if folder := os.environ.get("SCREENSHOTS"):
        page.screenshot(path=f"{folder}/{name}.png")


def sign_in(page, service, role):
    name = f"demo-{role}"
    page.context.clear_cookies()
    page.goto(service.url)
    page.get_by_label("Username").fill(name)
    page.locator("input[name=password]").fill(re.search(rf"{name} +password (\S+)", service.output.read_text())[1])
    page.get_by_role("button", name="Log in").click()


def test_a_trainer_publishes_and_a_reviewer_rules(page, service):
    sign_in(page, service, "trainer")
    look(page, "home")
    page.get_by_role("link", name="Upload documents").click()
    files = {"house-rules.md": POLICY.encode(), "leaflet.pdf": pdf(["Welcome."], []), "broken.pdf": b"%PDF-1.7"}
    page.get_by_label("Files").set_input_files(
        [{"name": name, "mimeType": "text/plain", "buffer": data} for name, data in files.items()]
    )
    look(page, "upload")
    page.get_by_role("button", name="Upload").click()
    expect(page.get_by_role("row", name="house-rules")).to_contain_text("ready")
    expect(page.get_by_role("row", name="broken")).to_contain_text("damaged")
    look(page, "documents")
    page.get_by_role("link", name="house-rules").click()
    page.get_by_label("Search this document").fill("cost of being late")
    page.get_by_role("button", name="Search", exact=True).click()
    expect(page.locator("blockquote").first).to_contain_text("40 cents")
    look(page, "document")

    page.goto(f"{service.url}/admin/plumbline_assessments/assessment/add/")
    source = yaml.safe_dump(
        assessment([LOAN], slug="house", title="House rules", documents=["house-rules"]), sort_keys=False
    )
    page.get_by_label("YAML").fill(source.replace("expect: 21", "expect: 22"))
    page.get_by_role("button", name="Publish").click()
    expect(page.get_by_role("alert")).to_contain_text("do not state")
    look(page, "refused")
    page.get_by_label("YAML").fill(source)
    page.get_by_role("button", name="Publish").click()
    expect(page.locator("blockquote")).to_contain_text("kept for 21 days")
    look(page, "assessment")

    learner = service.client("browsed", "learner")
    attempt = learner.post("attempts/", json={"assessment": "house"}).json()["id"]
    for turn, text in enumerate(VAGUE):
        learner.post(f"attempts/{attempt}/turns/", json={"turn": turn, "text": text})

    sign_in(page, service, "reviewer")
    page.get_by_role("link", name="Open the queue").click()
    look(page, "queue")
    page.get_by_role("row", name="House rules").get_by_role("link").click()
    page.get_by_role("button", name="Claim").click()
    page.get_by_label("Incorrect").check()
    page.get_by_label("Comment").fill("It is three weeks.")
    look(page, "case")
    page.get_by_role("button", name="Rule").click()
    expect(page.get_by_text("was ruled incorrect")).to_be_visible()

    sign_in(page, service, "trainer")
    page.get_by_role("link", name="See results").click()
    look(page, "attempts")
    page.get_by_role("link", name="browsed").click()
    expect(page.get_by_text("It is three weeks.")).to_be_visible()
    look(page, "attempt")
    assert learner.get(f"attempts/{attempt}/result/").json()["passed"] is False

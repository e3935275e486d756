import yaml
from playwright.sync_api import expect

from tests.browser.looking import look
from tests.course import LOAN, POLICY, assessment
from tests.documents.samples import pdf


def test_a_trainer_uploads_searches_and_publishes(signed_in, service):
    page = signed_in("trainer")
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

from playwright.sync_api import expect

from tests.browser.looking import PHONE, look
from tests.course import LOAN
from tests.documents.samples import pdf
from tests.end_to_end.service import eventually

RULES = pdf(*([f"This is rule {number}."] for number in range(1, 12)), ["Be quiet.", "A book may be kept for 21 days."])
LAUNCH = """
from django.contrib.auth.models import User
from coaching.accounts import tokens
from coaching.integrations.lms.packages import building
from coaching.programmes.models import Programme
link = building.create(Programme.objects.get(slug="desk"), "Academy", ["https://lms.test"])
print(f"{link.path}programmes/desk/read/loans/#{tokens.issue(User.objects.get(username='demo-learner'))}")
"""


def test_a_pdf_is_read_on_a_phone_and_a_result_opens_it_at_the_passage(signed_in, open_page, service):
    trainer, page = service.trainer, signed_in("learner")
    trainer.post("documents/", files={"file": ("loans.pdf", RULES)})
    eventually(lambda: trainer.get("documents/loans/").json()["status"] == "ready")
    service.publish([LOAN], documents=["loans"])
    steps = [{"kind": "read", "slug": "loans"}, {"kind": "pass", "slug": "library"}]
    trainer.put("programmes/desk/", json={"title": "Desk", "steps": steps})
    trainer.post("programmes/desk/assignments/", json={"learners": ["demo-learner"], "due_days": 2})

    page.set_viewport_size(PHONE)
    page.goto("/learn/programmes/desk/read/loans/")
    first = page.get_by_role("img", name="page 1", exact=True)
    expect(first).to_have_js_property("naturalWidth", 1500)
    expect(page.get_by_text("This is rule 1.")).to_be_in_viewport()
    page.get_by_role("button", name="Zoom in").click()
    assert first.bounding_box()["width"] > PHONE["width"]
    look(page, "reading-a-pdf")
    page.get_by_role("button", name="I have read it").click()

    page.get_by_role("button", name="Start: Library").click()
    expect(page.locator("#send")).to_be_enabled()
    page.get_by_label("Your answer").fill("21 days")
    page.keyboard.press("Enter")
    page.get_by_role("button", name="loans, page 12").click()
    opened = page.get_by_role("dialog")
    expect(opened.locator(".viewer-picture mark")).to_be_in_viewport(ratio=1)
    assert opened.locator(".viewer-picture mark").bounding_box()["height"] > 15
    expect(opened.locator("blockquote")).to_be_in_viewport(ratio=1)
    look(page, "opened-citation")
    opened.get_by_role("link", name="Read the whole document").click()
    expect(page.get_by_text("You have read this edition.")).to_be_visible()

    in_an_lms = open_page()
    in_an_lms.set_viewport_size(PHONE)
    in_an_lms.goto(service.run("shell", "--no-imports", "-c", LAUNCH).stdout.strip())
    expect(in_an_lms.get_by_role("img", name="page 1", exact=True)).to_have_js_property("naturalWidth", 1500)
    expect(in_an_lms.get_by_text("This is rule 1.")).to_be_visible()
    expect(in_an_lms.get_by_role("link", name="Download the original")).to_have_count(0)

    admin = signed_in("trainer")
    admin.goto("/admin/plumbline_documents/document/")
    admin.get_by_role("link", name="loans", exact=True).click()
    admin.get_by_label("Search this document").fill("How long can I keep a book?")
    admin.keyboard.press("Enter")
    admin.get_by_role("link", name="loans, edition 1, page 12").click()
    expect(admin.locator(".viewer-picture mark").last).to_be_in_viewport()
    look(admin, "document-beside-its-text")

from playwright.sync_api import expect

from tests.browser.looking import PHONE, look
from tests.browser.machinery import machinery_on
from tests.course import LOAN
from tests.documents.samples import pdf
from tests.end_to_end.service import eventually

DOCUMENTS = "/admin/plumbline_documents/document/"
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
    page.get_by_role("button", name="Loans, page 12").click()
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
    admin.goto(DOCUMENTS)
    admin.get_by_role("link", name="Loans", exact=True).click()
    admin.get_by_label("Search this document").fill("How long can I keep a book?")
    admin.keyboard.press("Enter")
    admin.get_by_role("link", name="page 12 Be quiet").click()
    expect(admin.locator(".viewer-picture mark").last).to_be_in_viewport()
    look(admin, "document-at-a-passage")
    assert machinery_on(admin) == []
    admin.get_by_role("link", name="Compare with the text").click()
    look(admin, "document-beside-its-text")


def test_a_trainer_uploads_renames_and_searches(signed_in):
    page = signed_in("trainer")

    def check(name):
        look(page, name)
        assert machinery_on(page) == []

    def choose(name, text):
        page.locator("#files").set_input_files({"name": name, "mimeType": "text/plain", "buffer": text.encode()})
        expect(page.get_by_role("button", name=f"Remove {name}")).to_be_visible()

    page.goto(f"{DOCUMENTS}add/")
    check("uploading")
    choose("HSE_Manual-Handling_v3_FINAL.txt", "Bend your knees when lifting boxes.")
    page.get_by_role("button", name="Upload", exact=True).click()
    expect(page.get_by_role("link", name="Draft questions")).to_be_visible()
    expect(page.get_by_role("heading", name="HSE Manual Handling")).to_be_visible()
    check("document")
    page.get_by_role("button", name="Rename").click()
    page.get_by_label("Title").fill("Safe lifting")
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", name="Safe lifting")).to_be_visible()

    page.goto(f"{DOCUMENTS}add/")
    choose("wrong.txt", "Not this one.")
    choose("HSE Manual Handling v4.txt", "Two people lift any box over 20 kg.")
    page.get_by_label("A new edition of “Safe lifting”").check()
    choose("Ladders.txt", "Hold the ladder with one hand.")
    page.get_by_role("button", name="Remove wrong.txt").click()
    expect(page.get_by_text("wrong.txt")).to_have_count(0)
    look(page, "chosen-files")
    page.get_by_role("button", name="Upload", exact=True).click()
    expect(page.get_by_role("heading", name="2 documents are ready")).to_be_visible()
    expect(page.get_by_role("row", name="Safe lifting")).to_contain_text("edition 2")
    check("documents")

    page.get_by_label("Search all documents").fill("lifting boxes")
    page.keyboard.press("Enter")
    expect(page.locator("mark")).to_have_text(["lift", "box"])
    check("search")
    page.get_by_label("Search all documents").fill("banana bread")
    page.keyboard.press("Enter")
    expect(page.get_by_text("Nothing in your documents fits")).to_be_visible()
    check("search-with-nothing")

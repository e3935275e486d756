import re
from datetime import UTC, date, datetime, timedelta
from zipfile import ZipFile

from playwright.sync_api import expect

from coaching.programmes.models.standings import STATUSES
from tests.browser import looking
from tests.browser.machinery import machinery_on
from tests.browser.operating import say
from tests.course import BOOKS, LOAN, POLICY, strict
from tests.end_to_end.service import eventually


def look(page, name):
    looking.look(page, name)
    assert machinery_on(page) == []


def test_the_demo_has_someone_in_every_state_for_the_auditor_and_the_manager(signed_in, service):
    rows = service.trainer.get("compliance/?programme=fire-safety").json()["results"]
    assert {row["status"] for row in rows} == STATUSES.keys() - {"left"}
    auditor = signed_in("auditor")
    auditor.get_by_role("link", name="Compliance", exact=True).click()
    look(auditor, "matrix")
    expect(auditor.get_by_role("checkbox")).to_have_count(0)
    auditor.get_by_text("More filters").click()
    auditor.get_by_label("As it stood on").fill(str(date.today() - timedelta(days=100)))
    auditor.get_by_label("Status", exact=True).select_option("compliant")
    auditor.get_by_role("button", name="Show").click()
    expect(auditor.locator("tbody tr")).to_have_text([re.compile("Bruno Keller"), re.compile("Ines Carvalho")])
    auditor.get_by_role("link", name="Bruno Keller").click()
    expect(auditor.get_by_text("Exempt")).to_have_count(0)
    with auditor.expect_download() as download:
        auditor.get_by_role("link", name="evidence pack").click()
    assert b"At the footbridge" in ZipFile(download.value.path()).read("people/1-bruno-keller.html")
    manager = signed_in("learner")
    manager.get_by_role("link", name="Your team").click()
    expect(manager.get_by_text("2 of 10 are overdue")).to_be_visible()
    look(manager, "team")


def test_a_trainer_sorts_the_matrix_and_gives_several_people_more_time(signed_in):
    page = signed_in("trainer")
    page.get_by_role("link", name="Compliance", exact=True).click()
    page.get_by_role("link", name="urgency").click()
    expect(page.locator("tbody tr").first).to_contain_text("Hamid Rahimi")
    expect(page.get_by_role("button", name="Give more time")).to_be_disabled()
    page.get_by_label("Select all").check()
    page.get_by_label("Select Dev Malhotra").uncheck()
    expect(page.get_by_role("status")).to_have_text("10 selected")
    page.get_by_role("button", name="Give more time").click()
    expect(page.get_by_text("8 people will get more time")).to_be_visible()
    page.get_by_label("New due date").fill(str(date.today() + timedelta(days=90)))
    page.get_by_label("Reason").fill("The stocktake overran.")
    look(page, "many-at-once")
    page.get_by_role("button", name="Give more time").dblclick()
    expect(page.get_by_role("heading", name="More time was given to 8 people")).to_be_visible()
    look(page, "many-done")
    page.get_by_role("link", name="Finn Gallagher").click()
    page.get_by_role("button", name="Give another try").dblclick()
    expect(page.locator("#timeline li").nth(0)).to_contain_text("Given 1 more attempt")
    expect(page.locator("#timeline li").nth(1)).to_contain_text("The stocktake overran.")
    page.get_by_role("link", name="Details").click()
    expect(page.get_by_label("Time zone")).to_be_visible()
    look(page, "person-details")


def test_from_assignment_through_reminder_and_certificate_to_a_new_edition(signed_in, open_page, service):
    def publish(loan):
        service.publish([loan, BOOKS], slug="loans", title="Loans quiz", documents=["loan-rules"])

    service.upload("loan-rules")
    publish(LOAN)
    service.trainer.put("assessments/loans/groups/", json={"groups": [], "closed": True})
    admin = signed_in("trainer")
    admin.get_by_role("link", name="Learners", exact=True).click()
    admin.get_by_role("link", name="Invite learners").click()
    # Reminders wait for the morning, so she lives where it is noon.
    zone = f"Etc/GMT{datetime.now(UTC).hour - 12:+}"
    admin.get_by_label("Or paste").fill(f"Name,Email,Team,Time zone\nNoor Aziz,noor@example.org,Loans desk,{zone}")
    admin.get_by_role("button", name="Preview").click()
    look(admin, "invite-preview")
    admin.get_by_role("button", name="Invite").click()
    look(admin, "invitations")
    link = admin.get_by_text("/learn/password/").first.inner_text()

    admin.get_by_role("link", name="Programmes", exact=True).click()
    admin.get_by_role("link", name="New programme").click()
    admin.get_by_label("Title").fill("Lending basics")
    admin.get_by_label("Step 1", exact=True).select_option("pass:loans")
    admin.get_by_label("Step 2", exact=True).select_option("read:loan-rules")
    admin.get_by_label("What they must agree to").last.fill("I will follow these rules.")
    admin.get_by_role("button", name="Move up: step 2").click()
    admin.get_by_label("Months it is valid").fill("12")
    look(admin, "programme-edit")
    admin.keyboard.press("Enter")
    admin.get_by_label("Loans desk").check()
    admin.get_by_label("Due by").fill("2020-01-31")
    admin.get_by_role("button", name="Assign").click()
    expect(admin.get_by_role("alert")).to_contain_text("31 January 2020 is in the past")
    admin.get_by_label("Due by").fill(str(date.today() + timedelta(days=5)))
    admin.get_by_role("button", name="Assign").click()
    expect(admin.get_by_text("0 of 1 compliant")).to_be_visible()
    look(admin, "programme")
    eventually(lambda: all(words in service.mail() for words in ("“Lending basics”", "BEGIN:VEVENT")))

    page = open_page()
    page.goto(link)
    for label in ("Password", "again"):
        page.get_by_label(label).fill("a long secret")
    page.keyboard.press("Enter")
    expect(page.get_by_text("Opens after the steps before it")).to_be_visible()
    look(page, "training")
    page.get_by_role("link", name="Read: Library rules").click()
    expect(page.get_by_role("heading", name="Fines")).to_be_visible()
    page.get_by_label("I will follow these rules.").check()
    look(page, "reading")
    page.get_by_role("button", name="Confirm").click()
    page.get_by_role("button", name="Start: Loans quiz").click()
    say(page, "three weeks", BOOKS["ask"])
    page.get_by_label("Your answer").fill("12")
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", name="Passed", exact=True)).to_be_visible()
    stranger = open_page()
    stranger.goto(page.get_by_role("link", name="Get your certificate").get_attribute("href"))
    page.goto("/learn/")
    expect(stranger.get_by_role("heading", name="This certificate is valid")).to_be_visible()
    with stranger.expect_download() as download:
        stranger.get_by_role("link", name="Download the PDF").click()
    assert download.value.path().read_bytes().startswith(b"%PDF")

    service.upload("loan-rules", POLICY.replace("21 days", "14 days"))
    publish(strict("loan", LOAN["ask"], {"type": "number", "unit": "day", "expect": 14}))
    admin.get_by_role("link", name="Updates").click()
    admin.locator(".pl-spread", has_text="Loans quiz").get_by_role("link").click()
    expect(admin.get_by_text("Noor Aziz")).to_be_visible()
    look(admin, "update-send")
    admin.get_by_role("button", name="Send the update").click()
    expect(admin.get_by_text("The update was sent to 1 person.")).to_be_visible()
    page.reload()
    expect(page.get_by_role("blockquote")).to_have_text([re.compile("21 days"), re.compile("14 days")])
    look(page, "update")
    page.get_by_role("button", name="Answer 1 question").click()
    expect(page.get_by_text("Question 1 of 1")).to_be_visible()
    page.get_by_label("Your answer").fill("two weeks")
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", name="Passed", exact=True)).to_be_visible()
    stranger.reload()
    look(stranger, "certificate")
    stranger.get_by_text("Advanced").click()
    expect(stranger.get_by_text("Carried over by passing the update")).to_be_visible()
    expect(stranger.get_by_text("Library rules, edition 2").first).to_be_visible()
    admin.get_by_role("link", name="Compliance").click()
    admin.get_by_role("link", name="Noor Aziz").click()
    expect(admin.locator("#timeline li").first).to_contain_text("Passed the update to “Loans quiz”")
    look(admin, "person")


def test_an_edit_is_shown_before_it_is_saved_and_a_certificate_is_revoked(signed_in, service):
    trainer, admin, page = service.trainer, signed_in("trainer"), signed_in("learner")
    rules = {"kind": "read", "slug": "fire-rules"}
    assert trainer.put("programmes/exits/", json={"title": "Exits", "steps": [rules]}).status_code == 201
    given = {"learners": ["demo-learner", "demo-dev"], "due_days": 2}
    assert trainer.post("programmes/exits/assignments/", json=given).status_code == 201
    page.goto(f"{service.url}/learn/programmes/exits/read/fire-rules/")
    page.get_by_role("button", name="I have read it").click()
    card = page.locator("section.card", has=page.get_by_role("heading", name="Exits"))
    certificate = page.get_by_role("link", name=re.compile("Exits.*Your certificate"))
    expect(certificate.get_by_text("Your certificate does not expire.")).to_be_visible()

    admin.get_by_role("link", name="Programmes", exact=True).click()
    admin.get_by_role("link", name="Exits").click()
    admin.get_by_role("link", name="Edit", exact=True).click()
    admin.get_by_role("button", name="Add a step").click()
    admin.get_by_label("Step 2", exact=True).select_option("pass:fire-check")
    admin.get_by_role("button", name="Save", exact=True).click()
    expect(admin.get_by_role("alert")).to_contain_text(re.compile("1 person would have more to do.*Dev Malhotra", re.S))
    expect(admin.get_by_role("alert")).to_be_in_viewport()
    look(admin, "programme-consequences")
    admin.get_by_role("button", name="Save these changes").click()
    expect(admin.get_by_text("“Exits” was saved.")).to_be_visible()
    page.reload()
    card.get_by_text("Its steps").click()
    expect(card.get_by_text("Added after your certificate.")).to_be_visible()
    look(page, "step-added")

    admin.get_by_role("link", name="1 Compliant", exact=True).click()
    admin.locator("td a").first.click()
    record = admin.locator("section", has=admin.get_by_role("heading", name="Exits"))
    record.get_by_text("Revoke this certificate").click()
    record.get_by_label("Why it is revoked").fill("It was confirmed by a colleague.")
    look(admin, "revoking")
    record.get_by_role("button", name="Revoke", exact=True).click()
    expect(admin.get_by_text("for “Exits” was revoked.")).to_be_visible()
    page.reload()
    expect(certificate.get_by_text("It was confirmed by a colleague.")).to_be_visible()

    admin.get_by_role("link", name="Programmes", exact=True).click()
    admin.get_by_role("link", name="Exits").click()
    for left in (1, 0):
        admin.get_by_role("button", name="Withdraw from").first.click()
        expect(admin.get_by_role("alert")).to_contain_text("1 person would no longer have “Exits”")
        look(admin, "withdrawing")
        admin.get_by_role("button", name="Withdraw it").click()
        expect(admin.get_by_role("button", name="Withdraw from")).to_have_count(left)

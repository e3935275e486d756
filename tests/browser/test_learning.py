import re

from playwright.sync_api import expect

from tests.browser.looking import look
from tests.browser.operating import say
from tests.course import BOOKS, FOOD, LOAN, strict
from tests.end_to_end.service import eventually

MARKUP = '<img src=x onerror="throw 1"> 14 or 30 days'
WHO = strict(
    "who",
    "Who can waive a fine?",
    {"type": "choice", "options": ["any clerk", "the head librarian"], "expect": "the head librarian"},
)


def invite(admin, open_page):
    admin.get_by_role("link", name="Learners", exact=True).first.click()
    admin.get_by_role("link", name="Invite learners").click()
    rows = "Staff list;;\nName;E-mail;Team\nZoë Weiß;zoe@example.org;Front desk\nBo;;".encode("cp1252")
    admin.get_by_label("Spreadsheet").set_input_files({"name": "staff.csv", "mimeType": "text/csv", "buffer": rows})
    admin.get_by_role("button", name="Preview").click()
    expect(admin.get_by_role("row", name="Zoë Weiß zoe@example.org Front desk")).to_be_visible()
    look(admin, "invite-columns")
    admin.get_by_role("button", name="Invite").click()
    expect(admin.get_by_role("status")).to_contain_text("1 invited, 0 known already, 1 skipped")
    admin.reload()
    look(admin, "invite")
    page = open_page()
    page.goto(admin.get_by_text("/learn/password/").first.inner_text())
    page.get_by_label("Password").fill("a long secret")
    page.get_by_label("again").fill("a long secret")
    look(page, "password")
    page.keyboard.press("Enter")
    return page


def test_an_attempt_through_escalation_ruling_and_appeal(signed_in, open_page, service):
    service.upload("library-rules")
    service.publish(
        [LOAN, BOOKS, WHO, FOOD],
        slug="desk",
        documents=["library-rules"],
        title="The library desk",
        pass_mark=0.75,
        outcome_risk=0.001,
        max_attempts=2,
        time_limit_minutes=30,
    )
    admin = signed_in("trainer")
    page = invite(admin, open_page)
    service.trainer.put("assessments/desk/groups/", json={"groups": ["Front desk"]})
    page.wait_for_url("**/learn/")
    page.reload()
    expect(page.get_by_text("2 attempts left")).to_be_visible()
    page.get_by_role("button", name="Start: The library desk").click()
    expect(page.get_by_text("The coach is automated")).to_be_visible()
    say(page, MARKUP, "more than one answer")
    expect(page.locator(".learner").last).to_contain_text(MARKUP)

    page.get_by_label("Your answer").fill("a few weeks")
    page.reload()
    expect(page.get_by_label("Your answer")).to_have_value("a few weeks")
    expect(page.get_by_text("Question 1 of 4")).to_be_visible()
    page.context.set_offline(True)
    page.get_by_role("button", name="Send").click()
    expect(page.get_by_role("alert")).to_contain_text("connection dropped")
    page.context.set_offline(False)
    expect(page.locator(".coach").last).to_contain_text("question again")
    expect(page.locator("#send")).to_be_enabled()
    say(page, "two or three weeks", "A reviewer will look")
    say(page, "20", "Who can waive")
    look(page, "conversation")
    page.get_by_role("button", name="B: the head librarian").click()
    expect(page.locator(".coach").last).to_contain_text("Why is food")
    say(page, "Insects are drawn to the crumbs", "That's everything")
    expect(page.get_by_role("heading", name="Waiting for a reviewer")).to_be_visible()
    expect(page.locator("#transcript .learner")).to_have_count(6)

    reviewer = signed_in("reviewer")
    reviewer.goto("/admin/plumbline_reviews/case/")
    look(reviewer, "queue")
    reviewer.goto("/admin/plumbline_reviews/case/?assessment=desk")
    reviewer.keyboard.press("n")
    expect(reviewer.get_by_text(MARKUP)).to_be_visible()
    reviewer.wait_for_load_state()
    reviewer.keyboard.press("i")
    reviewer.keyboard.press("m")
    reviewer.keyboard.type("It is exactly three weeks.")
    look(reviewer, "case")
    reviewer.keyboard.press("Control+Enter")
    expect(reviewer.get_by_text("was ruled incorrect")).to_be_visible()

    page.reload()
    expect(page.get_by_role("heading", name="Not passed")).to_be_visible()
    page.get_by_role("heading", name=LOAN["ask"]).click()
    expect(page.get_by_text("It is exactly three weeks.")).to_be_visible()
    books = page.get_by_role("article").filter(has_text=BOOKS["ask"])
    expect(books).to_contain_text("Library rules, Loans")
    expect(books).not_to_contain_text("12")
    books.get_by_role("heading").click()
    books.get_by_text("Appeal this verdict").click()
    books.get_by_label("Why should").fill("The limit at our branch is 20.")
    look(page, "result")
    books.get_by_role("button", name="Send the appeal").click()
    expect(books).to_contain_text("You have appealed")

    reviewer.keyboard.press("n")
    expect(reviewer.get_by_text("The limit at our branch is 20.")).to_be_visible()
    expect(reviewer.locator("mark")).to_have_text("20")
    look(reviewer, "appeal")
    reviewer.keyboard.press("c")
    reviewer.keyboard.press("Enter")

    # Passing now turns on the explanation, which only a model has read.
    expect(reviewer.get_by_role("heading", name="Pass or fail could turn on it")).to_be_visible()
    reviewer.wait_for_load_state()
    look(reviewer, "check")
    reviewer.keyboard.press("c")
    reviewer.keyboard.press("Enter")
    expect(page.get_by_role("heading", name="Passed", exact=True)).to_be_visible()
    page.get_by_role("link", name="Back to your training").click()
    expect(page.get_by_role("heading", name="Past results")).to_be_visible()
    look(page, "learner-home")
    eventually(lambda: "you have passed" in service.mail())

    admin.get_by_role("link", name="Learners").first.click()
    look(admin, "learners")
    admin.get_by_role("link", name="Zoë Weiß").click()
    admin.get_by_text("More minutes or tries").click()
    admin.get_by_label("More attempts").fill("1")
    admin.get_by_role("button", name="Grant").click()
    look(admin, "learner")
    admin.get_by_role("link", name="The library desk").first.click()
    look(admin, "attempt")
    admin.get_by_role("link", name=re.compile("Library rules, edition 1")).first.click()
    expect(admin.get_by_text("Only the head librarian")).to_be_visible()
    admin.get_by_role("link", name="Groups").click()
    look(admin, "groups")
    admin.get_by_role("link", name="Front desk").click()
    look(admin, "group")
    page.reload()
    expect(page.get_by_text("2 attempts left")).to_be_visible()
    page.get_by_role("button", name="Sign out").click()
    look(page, "sign-in")


def test_the_clock_ends_an_attempt_and_what_was_typed_is_shown(service, signed_in):
    service.publish([LOAN, BOOKS], slug="quick", title="Against the clock", time_limit_minutes=0.2)
    page = signed_in("learner")
    page.get_by_role("button", name="Start: Against the clock").click()
    page.get_by_label("Your answer").fill("I was about to say")
    expect(page.get_by_text("The time ran out, with 1 question still to come.")).to_be_visible()
    expect(page.get_by_text("This was not sent: I was about to say")).to_be_visible()


def test_a_portal_on_an_allowed_origin_calls_the_api_and_the_docs_can_be_browsed(open_page, service):
    page = open_page()
    # Any page of another origin that has no content security policy stands for the portal.
    page.goto(f"http://localhost:{service.port}/static/learn/learn.css")
    call = "async ([url, token]) => (await fetch(url, {headers: {Authorization: token}})).status"
    assert (
        page.evaluate(call, [f"{service.url}/api/v1/attempts/", service.learner("abroad").headers["Authorization"]])
        == 200
    )
    page.goto("/api/v1/docs/")
    expect(page.get_by_text("/api/v1/users/{external_id}/tokens/").first).to_be_visible()

"""Typed work outlives slips, other windows and signing in again."""

import re

from playwright.sync_api import expect

from tests.browser.looking import look
from tests.browser.operating import sign_in, studio_tab
from tests.course import BOOKS, LOAN, POLICY, strict
from tests.end_to_end.service import eventually

HOURS = strict("hours", "How many hours?", {"type": "choice", "options": ["24", "240", "21"], "expect": "240"})
TALK = {
    "id": "talk",
    "type": "flexible",
    "ask": "Why do I have to pay?",
    "objectives": {"sorry": {"description": "Says sorry"}, "rule": {"description": "Gives the rule"}},
    "next": [{"if": {"missed": "sorry"}, "go": "pool"}, {"go": "pool"}],
}
POOL = {"id": "pool", "type": "pool", "draw": 1, "nodes": [LOAN, BOOKS]}


def open_studio(page, slug):
    page.get_by_role("link", name="Dashboards").click()
    page.get_by_role("link", name=slug).click()
    page.get_by_role("button", name="Edit in the studio").click()


def node(page, name):
    return page.get_by_label("The graph").get_by_role("button", name=re.compile(f"· {name}( |$)"))


def test_slips_in_the_editor_lose_nothing(signed_in, service):
    service.publish([HOURS, TALK, POOL], slug="slips", title="slips")
    page, other = signed_in("trainer"), signed_in("trainer")
    open_studio(page, "slips")
    other.goto(page.url)

    node(page, "hours").click()
    page.get_by_label("Options", exact=True).focus()
    for key in ("Control+Home", "ArrowDown", "End", "Backspace", "5"):
        page.keyboard.press(key)
    expect(page.get_by_role("checkbox", checked=True)).to_have_accessible_name("245")
    page.keyboard.press("Control+z")
    expect(page.get_by_role("checkbox", checked=True)).to_have_accessible_name("240")
    page.get_by_label("Kind").select_option("term")
    page.get_by_label("Kind").select_option("integer")
    page.get_by_label("Right answer").fill("")
    expect(page.locator("#findings")).to_have_text("It has no right answer yet")
    page.get_by_label("Right answer").fill("21")

    node(page, "talk").click()
    page.get_by_label("Name").first.fill("apology")
    for _ in ("to the skill", "to the description"):
        page.keyboard.press("Tab")
    page.keyboard.type("Says that it is a pity")
    expect(node(page, "talk")).to_contain_text("if apology is missed")
    page.get_by_role("button", name="Remove objective").first.focus()
    page.keyboard.type("   ")
    expect(page.get_by_label("Description")).to_have_value("Gives the rule")
    page.get_by_role("button", name="Undo").click()
    expect(page.get_by_label("Description").first).to_have_value("Says that it is a pity")

    node(page, "pool").click()
    page.get_by_role("button", name="Delete the pool").click()
    expect(node(page, "talk")).to_contain_text("→ loan")
    for window, words in ((page, "Mine?"), (other, "Theirs?")):
        window.get_by_role("button", name="Add: Question").click()
        window.get_by_label("Question", exact=True).fill(words)
        expect(window.locator("#saving")).to_have_text("Saved")
    expect(node(other, "question")).to_contain_text("Mine?")
    expect(node(other, "question-2")).to_contain_text("Theirs?")
    other.get_by_role("button", name="Undo").click()
    expect(other.get_by_label("The graph")).not_to_contain_text("Theirs?")
    expect(node(other, "question")).to_contain_text("Mine?")
    other.get_by_role("button", name="Redo").click()
    expect(other.locator("#saving")).to_have_text("Saved")

    page.context.clear_cookies()
    page.get_by_label("Question", exact=True).fill("Still mine?")
    expect(page.locator("#trouble")).to_contain_text("Sign in again")
    again = page.context.new_page()
    again.goto("/")
    sign_in(again, "demo-trainer", service.password("demo-trainer"))
    page.get_by_role("button", name="Try again").click()
    expect(node(page, "question-2")).to_contain_text("Theirs?")

    studio_tab(page, "YAML")
    source = page.get_by_label("The draft in YAML")
    source.fill(source.input_value().replace("Still mine?", "Typed in YAML?"))
    studio_tab(page, "History")
    look(page, "studio-history")
    studio_tab(page, "YAML")
    expect(source).to_have_value(re.compile("Typed in YAML"))
    page.get_by_role("button", name="Save", exact=True).click()
    expect(page.get_by_text("The draft was saved.")).to_be_visible()
    expect(page.get_by_text("has not been saved")).to_have_count(0)
    studio_tab(page, "History")
    page.get_by_role("button", name="Go back to before").last.click()
    expect(node(page, "pool")).to_be_visible()


def test_a_stale_key_is_marked_on_its_question_until_it_is_corrected(signed_in, service):
    example = POLICY + "\nFor example, a book taken on 1 May and kept for 21 days is due on 22 May.\n"
    service.upload("stale", example)
    service.publish([LOAN | {"source": []}], slug="stale", title="stale", documents=["stale"])
    service.upload("stale", example.replace("may be kept for 21 days", "may be kept for 14 days"))
    eventually(lambda: service.trainer.get("documents/stale/changes/").json()["results"])
    page = signed_in("trainer")
    page.get_by_role("link", name="Changed keys").click()
    look(page, "changed-keys")
    page.get_by_role("link", name=LOAN["ask"]).first.click()
    look(page, "changed-key")
    page.get_by_role("button", name="Correct it in the studio").click()
    expect(node(page, "loan")).to_contain_text("stale key")
    expect(page.locator("#stale")).to_contain_text("Proposed: 14 days")
    expect(page.get_by_role("heading", name="What the key is tied to")).to_be_visible()
    look(page, "studio-stale")
    page.get_by_role("button", name="Use the proposal").click()
    expect(node(page, "loan")).not_to_contain_text("stale key")
    studio_tab(page, "Publish")
    page.get_by_role("button", name="Publish version 2").click()
    expect(page.get_by_text("Published stale, version 2.")).to_be_visible()
    assert service.trainer.get("documents/stale/changes/").json()["results"][0]["status"] == "corrected"


def test_a_learner_keeps_an_answer_and_an_appeal_through_signing_in_again(signed_in, service):
    service.publish([HOURS, BOOKS], slug="withheld", title="withheld", feedback="never")
    page = signed_in("learner")
    page.get_by_role("button", name="Start: withheld").click()
    for option in ("A: 24", "B: 240"):
        page.get_by_role("button", name=option, exact=True).click()
    expect(page.get_by_label("Your answer")).to_have_value("B")
    page.context.clear_cookies()
    page.get_by_role("button", name="Send").click()
    sign_in(page, "demo-learner", service.password("demo-learner"))
    expect(page.locator(".coach").last).to_contain_text(BOOKS["ask"])
    expect(page.get_by_label("Your answer")).to_have_value("")
    expect(page.locator("#send")).to_be_enabled()
    page.get_by_label("Your answer").fill("20")
    page.keyboard.press("Enter")

    books = page.get_by_role("article").filter(has_text=BOOKS["ask"])
    books.get_by_text("Ask a reviewer").click()
    books.get_by_label("Why should").fill("Our branch allows 20.")
    page.reload()
    expect(books.get_by_label("Why should")).to_have_value("Our branch allows 20.")
    look(page, "result-withheld")
    books.get_by_role("button", name="Send the appeal").click()
    expect(books).to_contain_text("You have appealed")


def test_points_typed_after_p_go_into_the_points_box(signed_in, service):
    both = LOAN | {"ask": "How long, and how many?", "points": 2, "source": []}
    both["fields"] = {"period": LOAN["fields"]["value"], "books": BOOKS["fields"]["value"]}
    service.publish([both], slug="two-parts", title="two-parts")
    learner = service.learner("two-parts")
    route = f"attempts/{learner.post('attempts/', json={'assessment': 'two-parts'}).json()['id']}/"
    learner.post(route + "turns/", json={"turn": 0, "text": "I want a human"})
    page = signed_in("reviewer")
    page.goto("/admin/plumbline_reviews/case/?assessment=two-parts")
    page.keyboard.press("n")
    page.wait_for_url("**/change/*")
    page.keyboard.type("p1.5\n")
    expect(page.get_by_text("was ruled partial")).to_be_visible()
    assert learner.get(route + "result/").json()["score"] == 1.5

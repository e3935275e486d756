"""Typed work outlives slips, other windows and signing in again."""

import re

from playwright.sync_api import expect

from tests.browser.looking import look
from tests.browser.operating import follow, press, sign_in, step, studio_tab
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


def open_studio(page, title):
    follow(page, "Assessments")
    follow(page, title)
    press(page, "Edit in the studio")


def test_slips_in_the_editor_lose_nothing(signed_in, service):
    service.publish([HOURS, TALK, POOL], slug="slips", title="slips")
    page, other = signed_in("trainer"), signed_in("trainer")
    open_studio(page, "slips")
    other.goto(page.url)

    step(page, HOURS["ask"]).click()
    right_option = page.get_by_label("Option 2", exact=True)
    right_option.focus()
    for key in ("End", "Backspace", "5"):
        page.keyboard.press(key)
    expect(right_option).to_have_value("245")
    expect(page.get_by_label("Option 2 is right")).to_be_checked()
    page.keyboard.press("Control+z")
    expect(right_option).to_have_value("240")
    expect(page.get_by_label("Option 2 is right")).to_be_checked()
    page.get_by_label("Kind of answer").select_option("term")
    page.get_by_label("Kind of answer").select_option("integer")
    page.get_by_label("Right answer", exact=True).fill("")
    step(page, TALK["ask"]).click()
    step(page, HOURS["ask"]).click()
    expect(page.locator(".studio-finding")).to_have_text("Give the right answer.")
    page.get_by_label("Right answer", exact=True).fill("21")

    step(page, TALK["ask"]).click()
    page.get_by_label("Description").first.fill("Says that it is a pity")
    expect(step(page, TALK["ask"])).to_contain_text("If “Says that it is a pity” is missed")
    page.get_by_role("button", name="Remove objective").first.focus()
    page.keyboard.type("   ")
    expect(page.get_by_label("Description")).to_have_value("Gives the rule")
    page.get_by_role("button", name="Undo").click()
    expect(page.get_by_label("Description").first).to_have_value("Says that it is a pity")

    step(page, "Asks 1 of 2").click()
    press(page, "Delete the set, and keep its questions")
    expect(step(page, TALK["ask"])).to_contain_text("go to question 3")
    for window, words in ((page, "Mine?"), (other, "Theirs?")):
        press(window, "Add a question")
        window.get_by_label("Question", exact=True).fill(words)
        expect(window.locator("#saving")).to_have_text("Saved")
    expect(step(other, "Mine?")).to_be_visible()
    expect(step(other, "Theirs?")).to_be_visible()
    other.get_by_role("button", name="Undo").click()
    expect(step(other, "Theirs?")).to_have_count(0)
    expect(step(other, "Mine?")).to_be_visible()
    other.get_by_role("button", name="Redo").click()
    expect(other.locator("#saving")).to_have_text("Saved")

    page.context.clear_cookies()
    page.get_by_label("Question", exact=True).fill("Still mine?")
    expect(page.locator("#trouble")).to_contain_text("Sign in again")
    again = page.context.new_page()
    again.goto("/")
    sign_in(again, "demo-trainer", service.password("demo-trainer"))
    page.get_by_role("button", name="Try again").click()
    expect(step(page, "Theirs?")).to_be_visible()

    studio_tab(page, "Advanced")
    source = page.get_by_label("The draft in YAML")
    source.fill(source.input_value().replace("Still mine?", "Typed in YAML?"))
    studio_tab(page, "History")
    look(page, "studio-history")
    studio_tab(page, "Advanced")
    expect(source).to_have_value(re.compile("Typed in YAML"))
    page.get_by_role("button", name="Save", exact=True).click()
    expect(page.get_by_text("The draft was saved.")).to_be_visible()
    expect(page.get_by_text("has not been saved")).to_have_count(0)
    studio_tab(page, "History")
    page.get_by_role("button", name="Go back to before").last.click()
    expect(step(page, "Asks 1 of 2")).to_be_visible()


def test_a_stale_key_is_marked_on_its_question_until_it_is_corrected(signed_in, service):
    example = POLICY + "\nFor example, a book taken on 1 May and kept for 21 days is due on 22 May.\n"
    service.upload("stale", example)
    service.publish([LOAN | {"source": []}], slug="stale", title="stale", documents=["stale"])
    service.upload("stale", example.replace("may be kept for 21 days", "may be kept for 14 days"))
    eventually(lambda: service.trainer.get("documents/stale/changes/").json()["results"])
    page = signed_in("trainer")
    page.get_by_role("link", name="1 right answer may be out of date").click()
    look(page, "changed-keys")
    page.get_by_role("link", name=LOAN["ask"]).first.click()
    look(page, "changed-key")
    page.get_by_role("button", name="Correct it in the studio").click()
    expect(step(page, LOAN["ask"])).to_contain_text("Recheck")
    expect(page.locator("#stale")).to_contain_text("It now seems to be: 14 days")
    expect(page.get_by_role("heading", name="Where the answer is")).to_be_visible()
    look(page, "studio-stale")
    press(page, "Use this")
    expect(step(page, LOAN["ask"])).not_to_contain_text("Recheck")
    studio_tab(page, "Publish")
    page.get_by_role("button", name="Publish version 2").click()
    expect(page.get_by_text("Published “stale”, version 2.")).to_be_visible()
    assert service.trainer.get("documents/stale/changes/").json()["results"][0]["status"] == "corrected"


def test_a_learner_keeps_an_answer_and_an_appeal_through_signing_in_again(signed_in, service):
    service.publish([HOURS, BOOKS], slug="withheld", title="withheld", feedback="never")
    page = signed_in("learner")
    page.get_by_role("button", name="Start: withheld").click()
    page.get_by_label("Your answer").fill("B")
    page.context.clear_cookies()
    page.get_by_role("button", name="Send").click()
    sign_in(page, "demo-learner", service.password("demo-learner"))
    expect(page.locator(".coach").last).to_contain_text(BOOKS["ask"])
    expect(page.get_by_label("Your answer")).to_have_value("")
    expect(page.locator("#send")).to_be_enabled()
    page.get_by_label("Your answer").fill("20")
    page.keyboard.press("Enter")

    books = page.get_by_role("article").filter(has_text=BOOKS["ask"])
    books.get_by_role("heading").click()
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

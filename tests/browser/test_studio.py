import re

import pytest
from playwright.sync_api import expect

from tests.browser.looking import PHONE, look
from tests.browser.machinery import machinery_on
from tests.browser.operating import add_step, step, studio_tab
from tests.course import BOOKS, LOAN, WAIVER


@pytest.fixture
def editor(signed_in, service):
    service.publish([LOAN, BOOKS, WAIVER], slug="lending", title="Lending")
    page = signed_in("trainer")
    page.goto("/admin/plumbline_assessments/assessment/")
    page.get_by_role("link", name="Lending").click()
    page.get_by_role("button", name="Edit").first.click()
    expect(page.get_by_label("Question", exact=True)).to_have_value(LOAN["ask"])
    return page


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def seen(page, name):
    look(page, name)
    assert machinery_on(page) == []


def source_of(page):
    studio_tab(page, "Advanced")
    return page.get_by_label("The draft in YAML").input_value()


def in_order(page, *nodes):
    expect(page.locator("#outline ol .studio-words")).to_have_text([node["ask"] for node in nodes])


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def handle(page, node):
    return page.get_by_role("button", name=re.compile(rf"^Move \d+\. {node['ask'][:20]}"))


def test_questions_are_written_in_the_trainers_own_words(editor):
    page, faults = editor, editor.locator(".studio-finding")
    page.get_by_label("Right answer", exact=True).fill("four weeks")
    expect(page.get_by_text("Read as 28")).to_be_visible()
    expect(faults).to_contain_text("The documents don't say “28 days”")
    expect(step(page, LOAN["ask"])).to_contain_text("To fix")
    seen(page, "studio-fault")
    page.get_by_label("Right answer", exact=True).fill("21")
    expect(faults).to_have_count(0)

    press(page, "Add a question")
    expect(page.get_by_role("heading", name="Question 2")).to_be_visible()
    with page.expect_response(lambda response: "Give the right answer" in response.text()):
        page.keyboard.type("When does the desk open?")
    expect(faults).to_have_count(0)
    step(page, LOAN["ask"]).click()
    expect(step(page, "desk open")).to_contain_text("Unfinished")
    step(page, "desk open").click()
    expect(faults).to_have_text("Give the right answer.")
    page.get_by_label("Kind of answer").select_option(label="A time of day")
    page.get_by_label("Right answer", exact=True).fill("8:30")
    expect(page.get_by_text("Is that 8:30 am or 8:30 pm?")).to_be_visible()
    page.get_by_label("Right answer", exact=True).fill("8.30pm")
    press(page, "Add another part")
    expect(page.get_by_label("Right answer", exact=True).first).to_have_value("8:30 pm")
    second = page.get_by_role("group", name="Part 2")
    second.get_by_label("What it is called").fill("the fridge")
    second.get_by_label("Kind of answer").select_option(label="A number")
    second.get_by_label("Right answer", exact=True).fill("5 °C")
    page.keyboard.press("Tab")
    expect(second.get_by_label("Unit", exact=True).locator(":checked")).to_have_text("degrees Celsius")
    seen(page, "studio-parts")

    press(page, "Add a question")
    page.keyboard.type("Who can help after ")
    page.get_by_label("Insert an earlier answer").select_option("[the fridge from question 2]")
    page.get_by_label("Kind of answer").select_option(label="Multiple choice")
    page.get_by_label("Option 1", exact=True).focus()
    page.keyboard.type("a clerk\nthe head\nnobody")
    page.get_by_label("Option 2 is right").check()
    page.get_by_label("Option 2", exact=True).fill("the head librarian")
    page.get_by_text("What comes next").click()
    press(page, "Add a branch")
    expect(step(page, "Who can help")).to_contain_text("If the answer is right, go to question 5")
    seen(page, "studio-choice")

    step(page, "Settings").click()
    page.get_by_label("Time limit in minutes").fill("1 hour")
    page.get_by_label("Pass mark").fill("75")
    seen(page, "studio-settings")
    source = source_of(page)
    for written in ("20:30", "unit: °C", "expect: the head librarian", ".part-2 }}", "pass_mark: 0.75", "minutes: 60"):
        assert written in source
    look(page, "studio-yaml")


def test_questions_are_moved_by_mouse_key_and_finger(editor):
    page = editor
    page.mouse.move(*middle(handle(page, WAIVER)))
    page.mouse.down()
    page.mouse.move(middle(handle(page, LOAN))[0], step(page, LOAN["ask"]).bounding_box()["y"], steps=4)
    page.mouse.up()
    in_order(page, WAIVER, LOAN, BOOKS)
    press(page, "Undo")
    in_order(page, LOAN, BOOKS, WAIVER)

    step(page, BOOKS["ask"]).hover()
    page.get_by_role("button", name="Add before 2.").click()
    seen(page, "studio-kinds")
    page.get_by_role("dialog").get_by_role("button", name="Random set").click()
    handle(page, LOAN).press("ArrowDown")
    handle(page, BOOKS).press("ArrowUp")
    expect(step(page, "Random set")).to_contain_text("Asks 1 of 2")
    seen(page, "studio-set")
    page.keyboard.press("Control+z")
    expect(step(page, "Random set")).to_contain_text("Asks 1 of 1")
    step(page, "Random set").click()
    press(page, "Delete the set, and keep its questions")
    press(page, "Duplicate")
    in_order(page, LOAN, LOAN, BOOKS, WAIVER)
    press(page, "Delete")

    page.set_viewport_size(PHONE)
    press(page, "All questions")
    screen, (x, y) = page.context.new_cdp_session(page), middle(handle(page, LOAN))
    below = step(page, WAIVER["ask"]).bounding_box()["y"]
    for kind, heights in (("Start", [y]), ("Move", [y + 20]), ("Move", [below]), ("End", [])):
        points = [{"x": x, "y": each} for each in heights]
        screen.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})
    in_order(page, BOOKS, LOAN, WAIVER)


def test_a_second_editor_a_role_play_and_a_translation(editor, signed_in):
    page, other = editor, signed_in("trainer")
    other.goto(page.url)
    expect(other.get_by_label("Question", exact=True)).to_have_value(LOAN["ask"])
    page.get_by_label("Question", exact=True).fill("For how long can a book be kept?")
    expect(page.locator("#saving")).to_have_text("Saved")
    other.get_by_label("Question", exact=True).fill("How long is a loan?")
    expect(other.locator("#trouble")).to_contain_text(f"also changed question 1 (“{LOAN['ask']}”)")
    press(other, "Take theirs")
    expect(other.get_by_label("Question", exact=True)).to_have_value("For how long can a book be kept?")

    press(page, "Add a question")
    page.keyboard.type("How many books can a member hold?")
    press(page, "Suggest the answer")
    expect(page.get_by_label("Right answer", exact=True)).to_have_value("12")
    add_step(page, "Role-play")
    page.keyboard.type("Why do I have to pay?")
    press(page, "Add something it knows")
    page.keyboard.type("Which book?")
    page.get_by_label("It answers").fill("An atlas.")
    seen(page, "studio-role-play")
    studio_tab(page, "Languages")
    page.get_by_role("link", name="Fill in “Description”").click()
    expect(page.get_by_label("Description")).to_be_focused()
    page.keyboard.type("Shows sympathy")

    studio_tab(page, "Languages")
    expect(page.get_by_role("heading", name="It is in English only")).to_be_visible()
    seen(page, "studio-no-languages")
    page.get_by_label("Another language").select_option(label="German")
    press(page, "Add")
    page.get_by_label("An atlas.").fill("Ein Atlas.")
    press(page, "Save")
    expect(page.get_by_role("link", name="German")).to_contain_text("1 of")
    seen(page, "studio-languages")

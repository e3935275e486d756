from playwright.sync_api import expect

from tests.browser.looking import look
from tests.browser.machinery import machinery_on
from tests.browser.operating import follow, press
from tests.coaching.branding.identities import PAGE, drawn, saved

NAME = "The Northgate and District Libraries and Archives Service"


def choose_logo(page, content):
    page.get_by_label("Logo").set_input_files({"name": "logo.png", "mimeType": "image/png", "buffer": content})


def check(page, name):
    look(page, name)
    assert machinery_on(page) == []


def test_an_identity_is_previewed_and_saved_and_learners_then_see_it(signed_in, open_page):
    page = signed_in("trainer")
    page.goto(PAGE)
    page.get_by_label("Name", exact=True).fill(NAME)
    page.get_by_label("Pick a shade").fill("#fff59d")
    expect(page.get_by_label("Colour")).to_have_value("#fff59d")
    choose_logo(page, b"Not a picture")
    expect(page.get_by_role("alert")).to_contain_text("can't be read as a picture")
    choose_logo(page, saved(drawn("black")))
    expect(page.get_by_role("alert")).to_be_empty()
    expect(page.locator("#samples .masthead").first).to_have_text(NAME)
    expect(page.get_by_alt_text("marked as a sample")).to_have_js_property("naturalWidth", 1403)
    check(page, "organisation")
    logo = page.get_by_alt_text("Your logo").get_attribute("src")
    press(page, "Save")
    expect(page.get_by_text("Saved.")).to_be_visible()

    for visitor, path in ((signed_in("learner"), "/learn/"), (open_page(), "/verify/")):
        visitor.goto(path, wait_until="networkidle")
        expect(visitor.get_by_role("banner").get_by_role("link", name=NAME).locator("img")).to_have_attribute(
            "src", logo
        )
        check(visitor, f"in-yellow-{path.strip('/')}")

    press(page, "Remove")
    expect(page.locator("#samples .masthead img")).to_have_count(0)
    press(page, "Save")
    expect(page.get_by_text("Saved.")).to_be_visible()
    expect(page.get_by_alt_text("Your logo")).to_be_hidden()


def test_an_operator_adds_a_team_and_goes_on_to_its_identity(signed_in):
    page = signed_in("operator")
    follow(page, "Teams")
    check(page, "no-teams")
    page.get_by_label("Name").fill("North")
    press(page, "Add the team")
    expect(page.get_by_role("heading", name="Its people")).to_be_visible()
    check(page, "team")
    follow(page, "Logo and colour")
    expect(page.get_by_role("heading", name="How North appears")).to_be_visible()

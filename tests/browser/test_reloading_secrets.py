from playwright.sync_api import expect

from tests.browser.looking import look
from tests.browser.operating import follow, press
from tests.counterparts.receiver import Receiver


def reload_after(page, secret):
    expect(page.locator(secret)).to_be_visible()
    page.wait_for_load_state()
    page.reload()
    expect(page.get_by_text("This form has been sent already")).to_be_visible()
    expect(page.locator(secret)).to_have_count(0)


def test_reloading_the_page_of_a_new_secret_makes_no_other(operator):
    with Receiver() as receiver:
        address = receiver.url
    follow(operator, "Webhooks")
    operator.get_by_label("Address").fill(address)
    press(operator, "Add")
    reload_after(operator, "#secret")
    expect(operator.get_by_role("link", name=address)).to_have_count(1)
    look(operator, "webhook-reloaded")
    follow(operator, address)
    press(operator, "Delete")
    expect(operator.get_by_text("was deleted")).to_be_visible()

    follow(operator, "Directory")
    expect(operator.get_by_role("button", name="Make a token")).to_be_visible()
    before = (tokens := operator.get_by_role("button", name="Revoke")).count()
    press(operator, "Make a token")
    reload_after(operator, "#token")
    expect(tokens).to_have_count(before + 1)
    look(operator, "directory-reloaded")

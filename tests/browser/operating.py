"""What people do on many pages."""

from playwright.sync_api import expect

PASSWORD = "the operator's password"


def press(page, name):
    page.get_by_role("button", name=name, exact=True).first.click()


def follow(page, name):
    page.get_by_role("link", name=name, exact=True).click()


def tab(page, name):
    page.get_by_role("navigation").get_by_role("link", name=name, exact=True).click()


def studio_tab(page, name):
    tabs = page.get_by_label("Parts of the studio")
    tabs.wait_for()
    if not tabs.get_by_role("link", name=name).is_visible():
        tabs.get_by_role("button", name="More").click()
    tabs.get_by_role("link", name=name).click()


def step(page, words):
    """A row of the editor's list, by some of its words."""
    return page.get_by_role("navigation", name="Questions").locator(".studio-step", has_text=words)


def add_question(page, words, kind):
    press(page, "Add a question")
    page.get_by_label("Question", exact=True).fill(words)
    page.get_by_label("Kind of answer").select_option(label=kind)


def add_step(page, kind):
    page.get_by_role("button", name="Add something else").click()
    page.get_by_role("dialog").get_by_role("button", name=kind).first.click()


def sign_in(page, name, password):
    page.get_by_label("user name").fill(name)
    page.get_by_label("Password").fill(password)
    press(page, "Sign in")
    page.wait_for_url(lambda url: "sign-in" not in url)


def say(page, text, heard):
    # The last reply's words show a moment before the page is ready for the next message.
    expect(page.locator("#send")).to_be_enabled()
    page.get_by_label("Your answer").fill(text)
    page.keyboard.press("Enter")
    expect(page.locator(".coach").last).to_contain_text(heard)
    expect(page.locator("#send")).to_be_enabled()

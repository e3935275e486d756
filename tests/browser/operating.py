"""What an operator does on many pages."""

PASSWORD = "the operator's password"


def press(page, name):
    page.get_by_role("button", name=name, exact=True).first.click()


def follow(page, name):
    page.get_by_role("link", name=name, exact=True).click()


def sign_in(page, at="/"):
    page.goto(at)
    page.get_by_label("user name").fill("operator")
    page.get_by_label("Password").fill(PASSWORD)
    press(page, "Sign in")

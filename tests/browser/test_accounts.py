"""An operator looks after people, on a service with no mail server."""

from playwright.sync_api import expect

from tests.browser.looking import look
from tests.browser.operating import follow, press


def test_an_operator_gives_a_role_passes_a_link_on_and_closes_the_account(operator, open_page, service):
    assert service.run("adduser", "rhea", "--role", "learner").returncode == 0
    follow(operator, "Users")
    follow(operator, "rhea")
    account = operator.get_by_role("heading", name="rhea", exact=True)
    expect(account).to_be_visible()
    operator.get_by_role("checkbox", name="Reviewer Marks").check()
    operator.get_by_label("Team", exact=True).select_option(label="Every team")
    look(operator, "user")
    press(operator, "Save")
    expect(operator.get_by_text("was changed successfully")).to_be_visible()
    operator.locator("#content").get_by_role("link", name="rhea", exact=True).click()
    press(operator, "Show a link for choosing a password")
    link = operator.locator("#link").inner_text()
    look(operator, "password-link")

    rhea = open_page()
    rhea.goto(link)
    for box in rhea.locator("[type=password]").all():
        box.fill("a long secret")
    rhea.keyboard.press("Enter")
    expect(rhea.get_by_role("link", name="Review queue").first).to_be_visible()

    follow(operator, "I have copied it")
    operator.get_by_label("Active").uncheck()
    press(operator, "Save")
    expect(operator.get_by_text("rhea (inactive)")).to_be_visible()
    rhea.goto("/learn/forgotten/")
    expect(rhea.get_by_text("can't send e-mail")).to_be_visible()
    look(rhea, "no-mail")


def test_a_trainer_sees_what_someone_would_lose_and_leaves_it(signed_in):
    page = signed_in("trainer")
    follow(page, "Groups")
    page.locator("td a").first.click()
    remove = page.get_by_role("button", name="Remove")
    expect(remove.first).to_be_visible()
    count = remove.count()
    remove.first.click()
    expect(page.get_by_text("1 person will leave the programme").first).to_be_visible()
    look(page, "asking-first")
    follow(page, "Leave it as it is")
    expect(remove).to_have_count(count)

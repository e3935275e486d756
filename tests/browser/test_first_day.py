"""A new trainer goes from an empty service to a learner's certificate, and meets no machinery on the way."""

import re
from io import BytesIO
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from coaching.ops.demo.course import FOLDER
from tests.browser.looking import look
from tests.browser.machinery import machinery_in, machinery_on
from tests.browser.operating import add_question, follow, press, sign_in, step, studio_tab
from tests.end_to_end.service import Service

HANDBOOK, QUIZ = "Larkfield Cycles: the hire desk handbook", "Hire desk basics"
OPENING = "When does the desk open from April to October?"
BATTERY = "Where does a swollen battery go?"
HELMET = "Can a helmet be hired out again after a crash?"
# Made from the file's name and the title.
SLUGS = ["hire-desk-basics", "hire-desk-handbook", "v3-final"]


@pytest.fixture
def service(tmp_path):
    """In place of the demo."""
    empty = Service(tmp_path / "home")
    try:
        empty.start()
        yield empty
    finally:
        empty.stop()


class Inspector:
    """Looks at pages, and knows of any that was opened and not looked at."""

    def __init__(self):
        self.opened, self.seen = set(), set()

    def watch(self, page):
        page.on("load", lambda: self.opened.add(urlsplit(page.url).path))
        return page

    def __call__(self, page, name):
        page.wait_for_load_state()
        assert machinery_on(page, SLUGS) == [], name
        look(page, f"first-day-{name}")
        self.seen.add(urlsplit(page.url).path)


def file_of(path, name):
    return {"name": name, "mimeType": "application/octet-stream", "buffer": path.read_bytes()}


def name_the_organisation(page, see):
    page.get_by_role("link", name="Add your name and logo").click()
    page.get_by_label("Name", exact=True).fill("Larkfield Cycles")
    page.get_by_label("Logo", exact=True).set_input_files(FOLDER / "logo.png")
    page.get_by_label("Signatory").fill("Maya Okafor")
    page.get_by_label("Job title").fill("Head of Training")
    press(page, "Save")
    expect(page.locator(".pl-messages")).to_be_visible()
    see(page, "organisation")
    follow(page, "Home")


def upload_and_draft(page, see):
    """Returns the right answer to the suggestion that is kept."""
    follow(page, "Upload documents")
    see(page, "upload")
    page.locator("#files").set_input_files(file_of(FOLDER / "handbook.md", "Hire_Desk-Handbook_v3_FINAL.md"))
    press(page, "Upload")
    expect(page.get_by_role("link", name="Draft questions")).to_be_visible()
    expect(page.get_by_role("heading", level=1)).to_have_text(HANDBOOK)
    see(page, "document")
    follow(page, "Draft questions")
    page.get_by_label("Title").fill(QUIZ)
    see(page, "new")
    press(page, "Draft questions")
    suggestion = page.get_by_role("article").first
    suggestion.get_by_role("checkbox").check()
    answer = suggestion.locator("strong").first.inner_text().split(" / ")[0]
    see(page, "suggestions")
    press(page, "Add to the draft")
    return answer


def write_three_more(page, see):
    add_question(page, OPENING, "A time of day")
    page.get_by_label("Right answer", exact=True).fill("8:30 am")
    add_question(page, BATTERY, "Multiple choice")
    page.get_by_label("Option 1", exact=True).focus()
    page.keyboard.type("the steel cabinet\nthe sand bin")
    page.get_by_label("Option 2 is right").check()
    see(page, "choice")
    add_question(page, HELMET, "Yes or no")
    page.get_by_label("No", exact=True).check()
    step(page, "Settings").click()
    expect(page.locator("#saving")).to_have_text("Saved")
    see(page, "settings")


def try_and_publish(page, see):
    studio_tab(page, "Try out")
    page.get_by_label("What to try").select_option(label=page.get_by_role("option", name=OPENING).inner_text().strip())
    press(page, "Start")
    for text in ("8 or 9", "half past eight in the morning"):
        page.get_by_label("Your answer").fill(text)
        press(page, "Send")
    expect(page.locator(".pl-verdict strong")).to_have_text(["Asked again", "Right"])
    see(page, "try-out")
    follow(page, "Go on to publishing")
    page.get_by_label("Nobody yet").check()
    see(page, "publish")
    press(page, "Publish")
    expect(page.get_by_role("heading", name="Ready to send")).to_be_visible()
    see(page, "ready-to-send")


def invite_to_a_programme(page, see):
    page.get_by_role("link", name="Put it in a programme").click()
    see(page, "new-programme")
    press(page, "Save")
    expect(page.get_by_role("link", name="Invite new people")).to_be_visible()
    see(page, "programme")
    follow(page, "Invite new people")
    page.get_by_label("Or paste").fill("Noor Aziz <noor@example.org>")
    see(page, "invite")
    press(page, "Preview")
    see(page, "invite-preview")
    page.get_by_role("button", name="Invite").click()
    link = page.get_by_text("/learn/password/").first.inner_text()
    see(page, "invited")
    return link


def sit(page, see, link, first_answer):
    page.goto(link)
    for box in page.locator("[type=password]").all():
        box.fill("a long secret")
    see(page, "password")
    page.keyboard.press("Enter")
    start = page.get_by_role("button", name="Start").first
    expect(start).to_be_visible()
    expect(page.get_by_role("banner")).to_contain_text("Larkfield Cycles")
    expect(page.get_by_text(re.compile(r"About \d+ minutes?")).first).to_be_visible()
    see(page, "learner-home")
    start.click()
    for number, text in enumerate((first_answer, "8.30am"), 1):
        expect(page.get_by_text(f"Question {number} of 4")).to_be_visible()
        expect(page.locator("#send")).to_be_enabled()
        page.get_by_label("Your answer").fill(text)
        page.keyboard.press("Enter")
    page.get_by_role("button", name="the sand bin").click()
    expect(page.get_by_role("button", name="No", exact=True)).to_be_enabled()
    see(page, "conversation")
    press(page, "No")
    expect(page.get_by_role("heading", name="Passed", exact=True)).to_be_visible()
    for question in page.get_by_role("article").get_by_role("heading").all():
        question.click()
    expect(page.get_by_text(HANDBOOK).first).to_be_visible()
    see(page, "result")


def collect_the_certificate(page, see):
    follow(page, "Get your certificate")
    expect(page.get_by_role("heading", name="This certificate is valid")).to_be_visible()
    see(page, "certificate")
    saved = page.request.get(page.get_by_role("link", name="Download the PDF").get_attribute("href"))
    printed = " ".join(PdfReader(BytesIO(saved.body())).pages[0].extract_text().split())
    for words in ("Larkfield Cycles", "Noor Aziz", QUIZ, "Maya Okafor"):
        assert words in printed
    assert machinery_in(printed, SLUGS) == []


def read_the_results(page, see):
    follow(page, "Home")
    expect(page.get_by_text("Nothing is waiting for you.")).to_be_visible()
    see(page, "home")
    page.get_by_role("link", name="1 of 1 passed").click()
    see(page, "results")
    follow(page, "Attempts")
    see(page, "attempts")
    page.get_by_role("link", name="Noor Aziz").click()
    see(page, "attempt")
    follow(page, "Compliance")
    see(page, "matrix")
    follow(page, "Noor Aziz")
    expect(page.locator("#timeline")).to_contain_text("Certificate issued")
    see(page, "person")


def test_a_new_trainer_gets_a_learner_to_a_certificate(service, open_page):
    made = service.run("adduser", "maya", "--role", "trainer")
    see = Inspector()
    trainer, learner = see.watch(open_page()), see.watch(open_page())
    trainer.goto("/")
    see(trainer, "sign-in")
    sign_in(trainer, "maya", re.search(r"Password for the admin: (\S+)", made.stdout)[1])
    see(trainer, "empty-home")
    name_the_organisation(trainer, see)
    first_answer = upload_and_draft(trainer, see)
    write_three_more(trainer, see)
    try_and_publish(trainer, see)
    link = invite_to_a_programme(trainer, see)
    sit(learner, see, link, first_answer)
    collect_the_certificate(learner, see)
    read_the_results(trainer, see)
    assert see.opened - see.seen == set()

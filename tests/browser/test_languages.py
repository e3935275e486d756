"""A learner sits an assessment in their own language, with no English on the screen but the handbook's own words."""

import re

import pytest
from playwright.sync_api import expect

from coaching.core.text import lines
from tests.assessments.translated import ARABIC, GERMAN, NODES
from tests.browser.looking import look
from tests.browser.operating import follow, press, studio_tab
from tests.course import POLICY

ANSWERS = {
    "de": ["ziemlich lange", "drei Wochen", "A", "die Bibliotheksleitung", "Weil Krümel Insekten anlocken"],
    "ar": ["مدة طويلة", "٢١ يومًا", "A", "مدير المكتبة", "لأن الفتات يجذب الحشرات"],
}
ENGLISH = {
    "de": r"(?i)\b(?:the|you|your|of|to|is|and|for|not|answer|question|right|page|points?|send|sign|back)\b",
    "ar": r"[A-Za-z]{2,}",
}
HEADING = "|".join(re.findall("(?m)^#+ (.*)", POLICY))
CITED_HEADINGS = re.compile(f"(?:{HEADING}), (?:{HEADING})")


@pytest.fixture
def published(service):
    service.upload("2027")
    limits = {"pass_mark": 0.5, "time_limit_minutes": 30, "max_attempts": 3}
    service.publish(NODES, slug="world", documents=["2027"], translations={"de": GERMAN, "ar": ARABIC}, **limits)


def check_no_english(page, language, part="body"):
    shown = page.locator(part).evaluate("""(part) => {
        const passages = [...part.querySelectorAll("blockquote p:first-child, .brand, .who, select")];
        passages.forEach((each) => (each.style.display = "none"));
        const text = [part.innerText, ...[...part.querySelectorAll("[placeholder]")].map((each) => each.placeholder)];
        passages.forEach((each) => (each.style.display = ""));
        return text.join(" ");
    }""")
    assert re.findall(ENGLISH[language], CITED_HEADINGS.sub("", shown)) == []


@pytest.mark.parametrize(("language", "phrases"), [("de", GERMAN), ("ar", ARABIC)])
def test_from_signing_in_to_the_result(service, published, open_page, language, phrases):
    def said(words):
        with lines.speaking(language):
            return lines.say(words)

    made = service.run("adduser", f"learner-{language}", "--role", "learner", "--new-password")
    page = open_page()
    page.goto("/")
    page.locator("summary", has_text="English").click()
    press(page, lines.name_of(language))
    expect(page.get_by_role("heading", name=said("Sign in"))).to_be_visible()
    check_no_english(page, language)
    page.locator("[name=username]").fill(f"learner-{language}")
    page.locator("[name=password]").fill(re.search(r"Password.*: (\S+)", made.stdout)[1])
    press(page, said("Sign in"))
    card = f":is(.next, .item):has(bdi:text-is('{phrases['Library']}'))"
    expect(page.locator(card)).to_be_visible()
    check_no_english(page, language, card)
    look(page, f"home-{language}")
    page.locator(card).get_by_role("button").click()
    for text in ANSWERS[language]:
        expect(page.locator("#send")).to_be_enabled()
        expect(page.locator(".coach").last).not_to_be_empty()
        check_no_english(page, language)
        heard = page.locator(".coach").count()
        page.locator("#text").fill(text)
        page.keyboard.press("Enter")
        expect(page.locator(".coach")).to_have_count(heard + 1)
        if text == "A":
            look(page, f"attempt-{language}")
    expect(page.locator("#result h2").first).to_have_text(said("Passed"))
    expect(page.locator("#result .question .disc.good")).to_have_count(3)
    for question in page.locator(".question .fold > summary").all():
        question.click()
    check_no_english(page, language)
    assert page.locator("html").get_attribute("dir") == {"de": "ltr", "ar": "rtl"}[language]
    look(page, f"result-{language}")


def test_the_studio_shows_the_two_side_by_side(published, signed_in):
    page = signed_in("trainer")
    page.goto("/admin/plumbline_assessments/assessment/")
    follow(page, "Library")
    page.get_by_role("button", name="Edit").first.click()
    studio_tab(page, "Languages")
    expect(page.get_by_label("head librarian", exact=True)).to_have_value("Bibliotheksleitung | Chefbibliothekar")
    page.get_by_label("any clerk").fill("")
    press(page, "Save")
    expect(page.get_by_role("link", name="German")).to_contain_text("8 of 9 translated")
    look(page, "studio-languages")

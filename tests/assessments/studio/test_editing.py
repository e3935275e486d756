from html import unescape

import pytest

from assessments.reading.lexicon import lexicon
from assessments.reading.typed import units
from assessments.studio import drafts, unit_names
from tests.course import BOOKS, LOAN


@pytest.fixture
def draft(publish, trainer):
    return drafts.create(trainer.user, "Untitled", ["policy"])


def address(draft, tab):
    return f"/admin/plumbline_assessments/draft/{draft.pk}/{tab}/"


def edit(trainer, draft, **changes):
    draft.refresh_from_db()
    base = drafts.data_in(draft.source)
    return trainer.post(address(draft, "call"), {"action": "save", "base": base, "data": base | changes}).json()["data"]


def read(trainer, draft, kind, text, **more):
    return trainer.post(address(draft, "call"), {"action": "read", "kind": kind, "text": text, **more}).json()


def test_values_are_taken_as_people_write_them(trainer, draft):
    for kind, text, more, wanted in [
        ("time", "8:30 am", {}, "08:30"),
        ("time", "8.30pm", {}, "20:30"),
        ("time", "20:30", {}, "20:30"),
        ("time", "noon", {}, "12:00"),
        ("time", "8:30 pm", {"language": "de"}, "20:30"),
        ("date", "3rd April 2030", {}, "2030-04-03"),
        ("date", "03/04/2030", {"language": "en-US"}, "2030-03-04"),
        ("number", "1,500", {}, "1500"),
        ("number", "1,500", {"language": "de"}, "1.5"),
        ("number", "an hour and a half", {"unit": "minute"}, "90"),
        ("difference", "2 °C", {"unit": "degree_Celsius"}, "2"),
        ("share", "75", {}, "0.75"),
        ("share", "0.75", {}, "0.75"),
        ("share", "0.5%", {}, "0.005"),
    ]:
        assert read(trainer, draft, kind, text, **more) == {"value": wanted}, text


def test_a_number_brings_its_unit(trainer, draft):
    found = [read(trainer, draft, "number", text) for text in ("21 days", "£21", "21 boxes")]
    assert found == [{"value": "21", "unit": unit} for unit in ("day", "GBP", "boxes")]


def test_what_is_unclear_gets_advice_and_no_guess(trainer, draft):
    for kind, text, more, advice in [
        ("time", "8:30", {}, "Is that 8:30 am or 8:30 pm?"),
        ("time", "25:00", {}, "Write one time of day"),
        ("time", "8am or 9am", {}, "Write one time of day"),
        ("date", "03/04/2030", {}, "Which is the day"),
        ("date", "31 February 2030", {}, "no such day"),
        ("number", "5 or 6", {}, "Write one number"),
        ("number", "5 kg", {"unit": "minute"}, "This is in minutes"),
        ("difference", "5%", {"unit": "kg"}, "in the same unit"),
        ("share", "120", {}, "from 0 to 100"),
        ("share", "", {}, "from 0 to 100"),
    ]:
        assert advice in read(trainer, draft, kind, text, **more)["advice"], text


def test_each_listed_unit_is_one_that_the_marking_knows():
    meant = [units.declared(each, lexicon("en")) for each in unit_names.NAMES]
    assert len(set(meant)) == len(meant)
    assert [each.name for each in meant if each.kind == "noun"] == ["business day"]
    assert [unit_names.name_of(each) for each in ("degree_Celsius", "ampere", "boxes")] == [
        "degrees Celsius",
        "amps",
        "boxes",
    ]


def test_a_made_slug_follows_the_title_until_it_is_chosen_or_published(trainer, draft, publish):
    assert edit(trainer, draft, title="Fire safety")["slug"] == "fire-safety"
    edit(trainer, draft, slug="fire")
    assert edit(trainer, draft, title="Fire drills")["slug"] == "fire"
    published = drafts.open_for(publish([LOAN], slug="loans", title="Loans").assessment, trainer.user)
    assert edit(trainer, published, title="Lending")["slug"] == "loans"
    assert edit(trainer, drafts.create(trainer.user, "Untitled", []), title="Loans")["slug"] == "loans-2"


def test_a_translation_calls_earlier_answers_by_name(trainer, draft):
    ask = "After {{ loan.value }}, how many books?"
    edit(trainer, draft, nodes=[LOAN, BOOKS | {"ask": ask}])
    form = {"language": "de", "text": ask, "was": "", "now": "Nach [answer from question 1], wie viele?"}
    shown = unescape(trainer.post(address(draft, "languages"), form, format="multipart", follow=True).text)
    assert "English to German" in shown
    assert ">Nach [answer from question 1], wie viele?<" in shown
    draft.refresh_from_db()
    assert drafts.data_in(draft.source)["translations"] == {"de": {ask: "Nach {{ loan.value }}, wie viele?"}}


def test_the_languages_tab_leads_to_what_must_be_finished_first(trainer, draft):
    assert "Nothing to translate yet" in trainer.get(address(draft, "languages")).text
    edit(trainer, draft, nodes=[LOAN | {"ask": None}])
    assert f'href="{address(draft, "edit")}#loan/ask"' in trainer.get(address(draft, "languages")).text

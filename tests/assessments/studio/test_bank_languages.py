"""Moodle's language tags become translations."""

import re
from io import StringIO

import pytest
from django.core.management import call_command

from assessments import authoring
from assessments.studio.banks import reading
from tests.assessments.studio.test_banks import fields
from tests.assessments.studio.test_round_trip import accept_all, upload

TAGS = {
    "span": '<span lang="{}" class="multilang">{}</span>',
    "reordered": "<span class='multilang' dir='ltr' lang='{}'><span>{}</span></span> ",
    "old": '<lang lang="{}">{}</lang>',
    "braces": "{{mlang {}}}{}{{mlang}}",
}


def both(english, german, tag="braces"):
    return TAGS[tag].format("en", english) + TAGS[tag].format("de", german)


def text(tag, words, inner="", attributes=""):
    return f"<{tag} {attributes}><text><![CDATA[{words}]]></text>{inner}</{tag}>"


def answer(words, fraction=0, feedback=""):
    return text("answer", words, text("feedback", feedback), f'fraction="{fraction}"')


def quiz(*questions):
    return f"<quiz>{''.join(questions)}</quiz>".encode()


def question(kind, ask, rest=""):
    return f'<question type="{kind}">{text("questiontext", ask)}{rest}</question>'


def cash(tag="braces"):
    options = answer(both("Safe", "Tresor", tag), 100) + answer(
        both("Till", "Kasse", tag), 0, both("No.", "Nein.", tag)
    )
    return question(
        "multichoice", both("Where?", "Wo?", tag), options + text("generalfeedback", both("So.", "Also.", tag))
    )


GERMAN = {"Where?": ["Wo?"], "So.": ["Also."], "Safe": ["Tresor"], "Till": ["Kasse"], "No.": ["Nein."]}
CASH = {"type": "choice", "options": ["Safe", "Till"], "expect": "Safe", "feedback": {"Till": "No."}}


@pytest.mark.parametrize("tag", TAGS)
def test_each_kind_of_tag_gives_translations(tag):
    bank = reading.read(quiz(cash(tag)))
    assert (fields(bank), bank.nodes[0][1], bank.translations) == ([CASH], "", {"q1": {"de": GERMAN}})


@pytest.mark.parametrize("tag", TAGS)
@pytest.mark.parametrize("is_escaped", [True, False])
def test_gift_has_them_too_whether_their_signs_are_escaped_or_not(tag, is_escaped):
    def said(english, german):
        return re.sub("([={}:])", r"\\\1", both(english, german, tag)) if is_escaped else both(english, german, tag)

    answers = f"={said('Safe', 'Tresor')} ~{said('Till', 'Kasse')}#{said('No.', 'Nein.')} ####{said('So.', 'Also.')}"
    bank = reading.read(f"::{said('cash', 'Geld')}::[html]{said('Where?', 'Wo?')} {{{answers}}}".encode())
    assert (fields(bank), bank.translations) == ([CASH], {"cash": {"de": GERMAN}})


def test_the_language_of_the_import_comes_first():
    bank = reading.read(quiz(cash()), "de-AT")
    assert (fields(bank)[0]["expect"], bank.translations["q1"]["en"]["Tresor"]) == ("Tresor", ["Safe"])
    [(node, note)] = reading.read(quiz(cash()), "fr").nodes
    assert (node["ask"], note) == ("Where?", "It has no text in French, so its text in English is used.")


def test_other_stands_for_any_language_without_a_text():
    note = quiz(question("description", "{mlang pt_br, es}Olá{mlang}{mlang other}Hello{mlang}, Ann"))
    bank = reading.read(note)
    assert (bank.nodes, bank.translations["q1"]) == (
        [({"id": "q1", "type": "info", "say": "Hello, Ann"}, "")],
        {language: {"Hello, Ann": ["Olá, Ann"]} for language in ("pt-BR", "es")},
    )
    assert "“other” is left out" in reading.read(note, "es").nodes[0][1]


def test_a_span_without_the_class_is_ordinary_text():
    bank = reading.read(quiz(question("description", '<span lang="en">Say</span> <span lang="fr">merci</span>')))
    assert (bank.nodes[0][0]["say"], bank.translations) == ("Say merci", {})


def test_accepted_answers_pairs_and_gaps_are_translated():
    pairs = (("ant", "Ameise", "hill", "Zufluchtsort"), ("bee", "Biene", "nest", "Bau"))
    matching = "".join(text("subquestion", both(a, b), text("answer", both(c, d))) for a, b, c, d in pairs)
    bank = reading.read(
        quiz(
            question("shortanswer", "Who?", answer(both("lead", "Leitung"), 100) + answer(both("lead", "Chef"), 100)),
            question("matching", "Match.", matching),
            question("cloze", both("{1:SA:=stop} and {1:SA:=go}", "{1:SA:=halt} und {1:SA:=los}")),
        )
    )
    term, matched, gaps = (each["de"] for each in bank.translations.values())
    assert (term, gaps["stop"], gaps["go"]) == ({"lead": ["Leitung", "Chef"]}, ["halt"], ["los"])
    assert (matched["ant → hill"], matched["ant → nest"]) == (["Ameise → Zufluchtsort"], ["Ameise → Bau"])


@pytest.mark.parametrize(
    ("asked", "told"),
    [
        (question("cloze", both("In the {1:MC:=safe~till}", "In {1:MC:Kasse~=Tresor}")), "don't pair off"),
        (
            question("multichoice", "Which?", answer(both("a", "x"), 100) + answer(both("b", "x"))),
            "in German is left out",
        ),
        (question("description", "{mlang en}Hello{mlang de}Hallo"), "not closed"),
    ],
)
def test_a_translation_that_would_mark_wrongly_is_left_out_and_named(asked, told):
    bank = reading.read(quiz(asked))
    assert (bank.translations, told in str([bank.skipped, bank.nodes])) == ({}, True)


def test_a_text_with_two_translations_keeps_the_first_and_says_so():
    second = question("multichoice", "Is it?", answer(both("Safe", "Sicher"), 100) + answer("No"))
    assert "already translated into German as “Tresor”" in reading.read(quiz(cash(), second)).nodes[1][1]


def test_the_pages_and_the_command_bring_the_translations_with_their_questions(trainer, tmp_path):
    assert "Also in German." in upload(trainer, "quiz.xml", quiz(cash())).text
    (path := tmp_path / "quiz.xml").write_bytes(quiz(cash()))
    call_command("import", path, stdout=(printed := StringIO()), stderr=StringIO())
    for graph in (accept_all(trainer), authoring.parse(authoring.load_yaml(printed.getvalue()))):
        assert graph.translations == {"de": {text: tuple(wordings) for text, wordings in GERMAN.items()}}

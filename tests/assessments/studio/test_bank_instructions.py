"""The words that an import adds to a question are in the question's language."""

import pytest

from assessments.studio.banks import own_export, reading
from tests.assessments.studio.test_bank_languages import both


def ask_of(text, language):
    return reading.read(text.encode(), language).nodes[0][0]["ask"]


@pytest.mark.parametrize(
    ("answers", "german"),
    [
        ("T", "Richtig oder falsch? Satz."),
        ("~%50%a ~%50%b ~c", "Satz. Wählen Sie alles, was zutrifft."),
        ("=a->b =c->d", "Satz.\nWählen Sie alle richtigen Paare anhand ihrer Buchstaben."),
    ],
)
def test_a_translation_and_a_german_import_have_german_instructions(answers, german):
    text = f"{both('Sentence.', 'Satz.')} {{{answers}}}"
    assert reading.read(text.encode()).translations["q1"]["de"][ask_of(text, "en")] == [german]
    assert (ask_of(text, "de"), ask_of(f"Satz. {{{answers}}}", "de")) == (german, german)


def test_a_spreadsheet_has_them_too():
    assert ask_of("Frage;Antwort\nTüren bleiben zu.;wahr", "de") == "Richtig oder falsch? Türen bleiben zu."


def test_a_question_that_stands_in_for_a_missing_language_keeps_its_own():
    assert ask_of(f"{both('Sentence.', 'Satz.')} {{T}}", "fr") == "True or false? Sentence."


@pytest.mark.parametrize(
    ("ask", "language"), [("Wahr oder falsch - Türen bleiben zu.", "de"), ("Vrai ou faux ? Oui.", "fr")]
)
def test_a_question_that_says_so_itself_is_left_alone(ask, language):
    assert ask_of(f"{ask} {{T}}", language) == ask


@pytest.mark.parametrize("ask", ["Bleibt sie zu?", "Richtig oder falsch? Sie bleibt zu."])
def test_an_exported_question_comes_back_as_it_was(ask):
    assert ask_of(f"[plain]{ask}\\n{own_export.YES_OR_NO} {{T}}", "de") == ask

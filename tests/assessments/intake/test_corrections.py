from dataclasses import replace

import pytest

from coaching.core.text.lines import LANGUAGES
from documents import encoders
from tests.assessments.intake.talking import LEAVE, Intake, summed_up


@pytest.mark.parametrize("text", ["actually Tom will cover", "not Priya, Tom", "change the cover to Tom"])
def test_free_text_is_corrected_and_the_change_is_said(text):
    intake = summed_up()
    assert intake.hear(text).preface == "I've changed “Cover” from “Priya” to “Tom”. Everything else stays as it was."
    intake.hear("sounds good")
    assert (intake.progress.readiness, intake.values["cover"]) == ("ready", "Tom")


@pytest.mark.parametrize(
    ("language", "ask", "text"),
    [
        ("de", "Wer vertritt Sie?", "ach nein, Katrin vertritt mich"),
        ("fr", "Qui vous remplacera ?", "en fait, c'est Katrin qui me remplacera"),
        ("pl", "Kto Cię zastąpi?", "jednak zastąpi mnie Katrin"),
    ],
)
def test_free_text_is_corrected_in_other_languages(language, ask, text):
    intake = Intake({"cover": {"type": "text", "ask": ask}}, language, ask)
    intake.hear("Jonas", text)
    assert intake.values == {"cover": "Katrin"}


def test_a_value_that_is_only_called_wrong_is_asked_for_and_never_becomes_the_word_wrong():
    reply = summed_up().hear("the cover is wrong")
    assert (reply.preface, reply.text) == ("“Cover” is still “Priya”.", "Who will cover for you?")


@pytest.mark.parametrize("text", ["hmm", "Priya will cover"])
def test_a_reply_that_changes_nothing_is_told_so(text):
    reply = summed_up().hear(text)
    assert (reply.preface, reply.kind) == ("Nothing has changed.", "confirmation")


def test_after_a_change_that_could_not_be_placed_a_yes_only_brings_the_summary_back():
    intake = summed_up()
    assert "Last day" in intake.hear("make it the 17th").suggestions
    assert (intake.hear("sounds good").preface, intake.progress.readiness) == (
        "Nothing has changed.",
        "awaiting_confirmation",
    )


def test_changing_your_mind_about_changing_is_no_new_value():
    intake = summed_up()
    assert intake.hear("Change", "Cover", "never mind").preface == "Nothing has changed."


def test_a_new_value_may_sound_like_a_no():
    intake = Intake({"fault": {"type": "text", "ask": "What is the problem?"}})
    intake.hear("noise", "Change", "Fault", "that doesn't work")
    assert intake.values == {"fault": "that doesn't work"}


def test_a_yes_with_a_date_that_could_not_be_placed_confirms_nothing():
    assert "Last day" in summed_up().hear("yes, thanks, the 17th").suggestions


def test_a_correction_on_the_way_is_not_taken_as_the_answer_and_uses_no_question():
    intake = Intake(LEAVE, max_questions=1)
    reply = intake.hear("annual leave 15 March to 19 March", "sorry, make that 4 days, not 5")
    assert (reply.preface, reply.text) == ("I've changed “Days” from 5 days to 4 days.", "Who will cover for you?")


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("has_heads", [True, False])
def test_our_own_buttons_are_always_read(language, has_heads):
    models = None if has_heads else replace(encoders.usual(), reader_name="")
    intake = Intake(
        {"people": {"type": "integer"}, "rooms": {"type": "integer", "default": "1"}}, language, models=models
    )
    yes, change = intake.hear("…", "4").suggestions
    people, _, nothing = intake.hear(change).suggestions
    assert intake.hear(nothing).kind == "confirmation"
    intake.hear(change, people, "6", yes)
    assert (intake.progress.readiness, intake.values) == ("ready", {"people": 6, "rooms": 1})


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("yes, 40 days", "I can't take 40 days. The maximum for “Days” is 20 days."),
        ("0 days", "I can't take 0 days. The minimum for “Days” is 1 day."),
        (
            "until 3 January 2028",
            "I can't take Monday 3 January 2028. The latest date for “Last day” is Friday 31 December 2027.",
        ),
    ],
)
def test_a_limit_that_was_passed_is_named_and_nothing_is_confirmed(text, told):
    assert summed_up().hear(text).preface == f"{told} Nothing has changed."


def test_a_yes_with_a_value_that_cannot_be_taken_confirms_nothing():
    reply = Intake({"people": {"type": "integer"}}).hear("4", "yes, 2.5")
    assert reply.preface == "I can't take 2.5. A fraction doesn't fit this question. Nothing has changed."


def test_a_limit_passed_at_the_last_question_gets_another_try():
    intake = Intake({"at": {"type": "time", "min": "08:00", "max": "18:00", "ask": "When?"}}, max_questions=1)
    reply = intake.hear("hello", "7pm")
    assert (reply.preface, reply.text) == ("I can't take 19:00. The possible times for “At” are 08:00–18:00.", "When?")


@pytest.mark.parametrize(
    ("language", "options", "text", "place"),
    [
        ("en", ["a late fee", "a broken chain"], "the chain one", 1),
        ("en", ["a late fee", "a broken chain"], "not the chain, the fee", 0),
        ("de", ["eine Verspätungsgebühr", "eine gerissene Kette"], "morgen, die Kette", 1),
        ("de", ["eine Verspätungsgebühr", "eine gerissene Kette"], "die Gebühr", 0),
    ],
)
def test_an_option_is_known_by_a_word_of_its_own(language, options, text, place):
    fields = {"what": {"type": "choice", "options": options}, "day": {"type": "date"}, "count": {"type": "integer"}}
    intake = Intake(fields, language)
    intake.hear(text)
    assert (intake.values["what"], "count" in intake.values) == (options[place], False)

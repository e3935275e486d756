import pytest

from assessments.reading.spelling import Speller

CORRECT = Speller(["Why is an unplanned outage logged in Jira?", "Low potassium is hypokalemia"], "en").corrected


@pytest.mark.parametrize(
    ("typed", "corrected"),
    [
        ("it was planed not unexpeted", "it was planed not unexpected"),
        ("cos u shud tel teh maniger b4", "because you should tell the manager before"),
        ("it doesnt hold potasium", "it doesn't hold potassium"),
    ],
)
def test_slips_and_text_speak_are_corrected(typed, corrected):
    assert CORRECT(typed) == corrected


@pytest.mark.parametrize(
    "typed",
    [
        "a planned outrage, legged",
        "hyperkalemia",
        "an unauthorised colour",
        "log it in jira, or ask Okonkwo about the VPN",
        "write to helpdsk@exampel.org or see wiki.exampel.org/pgae",
        "it doesn t work in bay b2",
    ],
)
def test_real_words_names_codes_and_opposites_are_left(typed):
    assert CORRECT(typed) == typed


def test_other_languages_are_left():
    assert Speller([], "de").corrected("wen ich frage") == "wen ich frage"

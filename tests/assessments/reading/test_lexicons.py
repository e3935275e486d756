import re

import pytest

from assessments.reading.lexicon import FIGURES, lexicon
from assessments.reading.phrase_patterns import NotationError, compile_entries


def compiled(*phrases, **lists):
    return re.compile(compile_entries({"sample": list(phrases), **lists}, "xx.toml")["sample"])


@pytest.mark.parametrize(
    ("phrase", "fits", "misfits"),
    [
        ("[i] [really] pass [on it]", ["pass", "i pass", "really pass on it"], [" pass", "pass ", "ipass"]),
        ("make (that|it) [so|right]", ["make it", "make that right"], ["make", "make it so right"]),
        ("[an]statt", ["statt", "anstatt"], ["an statt"]),
        ("don[']t", ["don't", "dont"], ["don t"]),
        ("it’s", ["it's"], ["its"]),
        ("not * sure", ["not quite sure"], ["not sure", "not at all sure"]),
        ("avoid*", ["avoid", "avoiding"], ["avoid it"]),
        ("*n't", ["isn't"], ["n't"]),
        ("how ...", ["how", "how, or why"], ["however"]),
        ("review...", ["review", "reviewer, please"], ["revie"]),
        ("hm+", ["hm", "hmmm"], ["h", "hmhm"]),
        ("etc.?", ["etc.?"], ["etc", "etcx"]),
        (r"re:\d{2}", ["25"], ["2"]),
    ],
)
def test_a_phrase_matches_what_its_notation_says(phrase, fits, misfits):
    assert [text for text in fits + misfits if compiled(phrase).fullmatch(text)] == fits


def test_a_named_list_stands_for_any_of_its_phrases():
    pattern = compiled("ask {person} now", person=["a {job}", "someone"], job=["tutor", "teacher"])
    assert pattern.fullmatch("ask a teacher now")
    assert not pattern.fullmatch("someone now")


def test_the_earlier_phrase_is_taken():
    assert compiled("no", "no way").match("no way")[0] == "no"
    assert compiled("no way", "no").match("no way")[0] == "no way"


def test_an_empty_list_matches_nothing():
    assert not compiled().search("anything")


@pytest.mark.parametrize(
    ("phrase", "problem"),
    [
        ("make (that|it", '")" is missing'),
        ("except for]", '"]" is out of place'),
        ("this|that", '"|" is out of place'),
        ("ask {person", '"{" is out of place'),
        ("ask {nobody}", "no list called {nobody}"),
        ("a {sample}", "would contain itself"),
        ("", "not optional"),
        ("[please]", "not optional"),
        ("(this|)", "not optional"),
        ("go [on][ahead]", "need a space"),
        ("from ... to", "nothing can follow"),
        ("Yes", "lower case"),
        ("re:", "is missing"),
        ("re:no(?=", "missing )"),
    ],
)
def test_bad_notation_is_refused_with_its_place(phrase, problem):
    with pytest.raises(NotationError, match=re.escape(problem)) as refusal:
        compiled("fine", phrase)
    assert str(refusal.value).startswith(f'xx.toml, entry sample, phrase "{phrase}": ')


def test_an_entry_must_be_a_list():
    with pytest.raises(NotationError, match="entry yes: must be a list"):
        compile_entries({"yes": "yes|yep"}, "xx.toml")


@pytest.mark.parametrize("language", sorted(path.stem for path in FIGURES.glob("*.toml")))
def test_every_language_has_the_same_patterns(language):
    assert lexicon(language).patterns.keys() == lexicon("en").patterns.keys()
    assert lexicon(language).values.keys() == lexicon("en").values.keys()

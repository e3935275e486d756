"""Whether two spellings are one word: in another gender or case, or with other marks."""

import re
import unicodedata

from assessments.reading.lexicon import Lexicon
from assessments.reading.typed.tokens import stem

# Languages whose marks may always be left out. Greek loses its own in capitals.
OPTIONAL_MARKS = ("en", "el")
MARK = re.compile("[\u0300-\u036f]")
# Letters whose stroke is no mark of its own to Unicode.
STROKED = str.maketrans({"đ": "d\u0335", "ł": "l\u0335", "ø": "o\u0335"})
SHORTEST_STEM = 3


def is_inflected(typed: str, word: str, lexicon: Lexicon) -> bool:
    """Whether a word has only taken the form that its place in the sentence, or a person's gender, calls for."""
    if lexicon.code == "pl":
        return len(stem(word, "pl")) >= SHORTEST_STEM and stem(typed, "pl") == stem(word, "pl")
    return _has_another_ending(typed, word, lexicon) or _has_a_prefix(typed, word, lexicon)


def _has_another_ending(typed: str, word: str, lexicon: Lexicon) -> bool:
    if not {typed, word}.isdisjoint(lexicon.words.get("other_words", ())):
        return False
    groups = (group.split("/") for group in lexicon.words.get("endings", ()))
    return any(_roots(typed, endings) & _roots(word, endings) for endings in groups)


def _roots(word: str, endings: list[str]) -> set[str]:
    """A root may be empty, where the ending is a whole word such as "chef"."""
    roots = {word.removesuffix(ending) for ending in endings if word.endswith(ending)}
    return {root for root in roots if not root or len(root) >= SHORTEST_STEM}


def _has_a_prefix(typed: str, word: str, lexicon: Lexicon) -> bool:
    core = word.removeprefix(lexicon.word("attached_article"))
    before, found, after = typed.rpartition(core) if core else ("", "", "")
    is_attached = re.fullmatch(lexicon.sources["prefixes"], before)
    return len(found) >= SHORTEST_STEM and bool(is_attached) and after in ("", lexicon.word("attached_ending"))


def marks_count(lexicon: Lexicon, exact: bool = False) -> bool:
    """Whether other marks may make another word, as Vietnamese tones do. Without a lexicon, that is assumed."""
    return (exact or not lexicon.native) and lexicon.code not in OPTIONAL_MARKS


def have_same_marks(typed: str, wording: str) -> bool:
    """Marks are compared word by word, and not by letter, since "hòa" is also written "hoà"."""
    ours, theirs = ([sorted(MARK.findall(word)) for word in _decomposed(each).split()] for each in (typed, wording))
    if len(ours) == len(theirs):
        return ours == theirs
    return sorted(MARK.findall(_decomposed(typed))) == sorted(MARK.findall(_decomposed(wording)))


def only_lacks_marks(typed: str, wording: str) -> bool:
    """Whether this is the wording as it is typed on a keyboard without its marks. That proves it neither way."""
    plain = MARK.sub("", _decomposed(wording))
    return plain != _decomposed(wording) and _decomposed(typed) == plain


def _decomposed(text: str) -> str:
    return unicodedata.normalize("NFD", text.replace("İ", "i").casefold()).translate(STROKED)

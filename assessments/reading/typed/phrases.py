"""Finding a trainer's wordings in a message, forgiving typos but never another word."""

import itertools
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache

from jellyfish import metaphone
from rapidfuzz.distance import OSA

from assessments.reading.message import Message
from assessments.reading.typed.signs import Signs
from assessments.reading.typed.stance import Mention
from assessments.reading.typed.tokens import Token, stem, tokens
from assessments.reading.typed.word_forms import have_same_marks, is_inflected, marks_count
from coaching.core.text.dictionaries import dictionary
from coaching.core.text.notation import roman

CODE = re.compile(r"[\d@.+#]|-$")
ROMAN_NUMBER = re.compile(r"(?<=\w[ -])(?:[IVX]{2,4}|[IV])\b(?![-'])")
# From 2, since "the gate I use" is not gate 1.
SMALL_NUMBER = re.compile(r"(?<=[^\W\d]{3} )(?:[2-9]|1[12])$")
FROM_ROMAN = {roman(number).upper(): str(number) for number in range(1, 21)}
ENDINGS = {1: "st", 2: "nd", 3: "rd"}
RESPELT = {"ae": "e", "oe": "e", "our": "or", "is": "iz", "nce": "nse", "tre": "ter", "ph": "f"}
SPELLINGS = re.compile(r"(?<=\w)[ao]e(?=\w\w)|(?<=\w{3})(?:our|is(?=e|ing|ation)|nce$|tre$|(?<=sul)ph)")
JOINT = re.compile(r"[ \-_/'\"*.()]*")

# Less its length, so that the longest sorts first, and whether it has typos.
Found = tuple[int, bool, Mention[str]]


def find_phrases(message: Message, wordings: Mapping[str, Sequence[str]], exact: bool = False) -> list[Mention[str]]:
    """Mentions of each name, by any wording. Where two overlap the longer stands, and then the one spelt right."""
    spelt = [(name, each) for name, texts in wordings.items() for text in texts for each in _spellings(text, message)]
    signs = Signs(wording for _, wording in spelt)
    typed = signs.tokens(message)
    found = [
        (start - end, typos, Mention(start, end, name))
        for name, wording in spelt
        for start, end, typos in _occurrences(message, typed, wording, signs, exact)
    ]
    found = _told_apart(found, wordings, message)
    kept: list[Mention[str]] = []
    used: set[int] = set()
    for _, _, mention in sorted(found, key=lambda entry: entry[:2]):
        if used.isdisjoint(places := range(mention.start, mention.end)):
            used.update(places)
            kept.append(mention)
    return sorted(kept, key=lambda mention: mention.start)


def _told_apart(found: list[Found], wordings: Mapping[str, Sequence[str]], message: Message) -> list[Found]:
    """Where the same words fit two names, as "pole" fits "pole (+)" and "pole (-)", only symbols can tell."""
    names: dict[tuple[int, int, bool], set[str]] = defaultdict(set)
    for _, typos, mention in found:
        names[*mention.span, typos].add(mention.value)

    def is_typed_whole(name: str) -> bool:
        texts = (re.sub(r"[\s()]", "", Message.of(each, message.lexicon.code).text) for each in wordings[name])
        return any(text in re.sub(r"[\s()]", "", message.text) for text in texts)

    def is_the_only_fit(typos: bool, mention: Mention[str]) -> bool:
        rivals = names[*mention.span, typos]
        return len(rivals) == 1 or max(filter(is_typed_whole, sorted(rivals)), key=len, default=None) == mention.value

    return [entry for entry in found if is_the_only_fit(*entry[1:])]


def _spellings(wording: str, message: Message) -> list[Message]:
    """A wording, and the same as a learner may put it: Type II is type 2, second is 2nd, and your is my."""
    lexicon, pronouns = message.lexicon, message.lexicon.words.get("your", [])
    places = enumerate(lexicon.words["ordinals"] if lexicon.code == "en" else (), 1)
    ordinals = {word: f"{place}{ENDINGS.get(place, 'th')}" for place, word in places}
    others = (
        ROMAN_NUMBER.sub(lambda found: FROM_ROMAN.get(found[0], found[0]), wording),
        SMALL_NUMBER.sub(lambda found: roman(int(found[0])), wording),
        re.sub(r"\w+", lambda found: ordinals.get(found[0].lower(), found[0]), wording),
        *(wording.replace(f" {your} ", f" {whose} ") for your in pronouns[:1] for whose in ("", *pronouns[1:])),
    )
    return [Message.of(each, lexicon.code) for each in dict.fromkeys([wording, *others])]


def wording_tokens(wording: str, message: Message) -> list[Token]:
    return _without_article(tokens(Message.of(wording, message.lexicon.code)), message)


def _without_article(found: list[Token], message: Message) -> list[Token]:
    has_article = len(found) > 1 and found[0].word in message.lexicon.words["articles"] and len(found[1].word) > 2
    return found[1:] if has_article else found


def _occurrences(
    message: Message, typed: Sequence[Token], wording: Message, signs: Signs, exact: bool
) -> Iterator[tuple[int, int, bool]]:
    key = _without_article(signs.tokens(wording), message)
    wanted = [token.form for token in key]
    if not wanted:
        symbol = wording.text
        yield from ((*match.span(), False) for match in re.finditer(re.escape(symbol), message.text) if symbol)
        return
    forgiving = not exact and not CODE.search("".join(wanted))
    by_marks, written = marks_count(message.lexicon, exact), wording.quote(key[0].start, key[-1].end)
    for first in range(len(typed)):
        window = typed[first : first + len(wanted)]
        last = _run_together(message, typed, first, wanted)
        if last and (not by_marks or have_same_marks(message.quote(typed[first].start, last.end), written)):
            if not _continues_as_a_number(message.text, typed[first].start, last.end):
                yield typed[first].start, last.end, False
        elif forgiving and len(window) == len(wanted) and _is_misspelling(window, key, message):
            yield window[0].start, window[-1].end, True


def _run_together(message: Message, typed: Sequence[Token], first: int, wanted: Sequence[str]) -> Token | None:
    """The last token of a match in which only spacing and hyphens differ."""
    whole, so_far = "".join(wanted), ""
    for place in range(first, len(typed)):
        so_far += typed[place].form
        if not whole.startswith(so_far):
            return None
        if so_far == whole:
            window = typed[first : place + 1]
            gaps = [message.text[a.end : b.start] for a, b in itertools.pairwise(window)]
            return (
                typed[place] if [token.form for token in window] == wanted or all(map(JOINT.fullmatch, gaps)) else None
            )
    return None


def _continues_as_a_number(text: str, start: int, end: int) -> bool:
    """Whether a match is only part of a longer number or range, as "gate 4" is in "gate 4-7"."""
    return bool(
        re.match(r"\d[-/]\d", text[end - 1 : end + 2]) or re.fullmatch(r"\d[-/]\d", text[max(0, start - 2) : start + 1])
    )


def _is_misspelling(window: Sequence[Token], key: Sequence[Token], message: Message) -> bool:
    lexicon, pairs = message.lexicon, []
    for typed, wanted in zip(window, key, strict=True):
        if marks_count(lexicon) and not have_same_marks(typed.word, wanted.word):
            pairs.append((typed.word, wanted.word))
        elif typed.form != wanted.form and not is_inflected(typed.form, wanted.form, lexicon):
            pairs.append((typed.form, wanted.form))
    return len(pairs) <= 2 and all(is_typo(typed, word, lexicon.code, len(key) > 1) for typed, word in pairs)


def _is_same_word(typed: str, word: str, language: str) -> bool:
    """Whether two English words differ only as forms of a verb, or as British and American spellings."""
    if language != "en" or min(len(typed), len(word)) < 3:
        return False
    plain = [SPELLINGS.sub(lambda found: RESPELT[found[0]], each) for each in (typed, word)]
    is_inflected = any(each.endswith(("ed", "ing")) for each in plain) and stem(plain[0], "en") == stem(plain[1], "en")
    return (plain[0] == plain[1] and len(word) > 4) or (is_inflected and abs(len(typed) - len(word)) <= 4)


@lru_cache(maxsize=50_000)
def is_typo(typed: str, word: str, language: str, in_phrase: bool = False) -> bool:
    if _is_same_word(typed, word, language):
        return True
    if min(len(typed), len(word)) < 3 or (sorted(typed[:2]) != sorted(word[:2]) and typed[0] != word[0]):
        return False
    if _is_plural(typed, word) or _is_plural(word, typed):
        return True
    distance = OSA.distance(typed, word, score_cutoff=2)
    if distance > (2 if len(word) >= 9 else 1):
        return False
    if is_word(typed, language):
        # "Nitrite" is no typo for "nitrate". "Duty manger" is one: a dropped letter, with the rest to vouch for it.
        return in_phrase and distance == 1 and len(word) >= 6 and len(typed) == len(word) - 1
    if not is_word(word, language):
        # The dictionary lacks the key, and so would lack its sister words, such as "hyperkalemia" for "hypokalemia".
        return len(word) >= 4 and distance == 1 and _is_a_slip_of_the_hand(typed, word)
    if len(word) >= 5 and distance == 2:
        # Two edits may lead towards another word just as well, as from "hypertension" to "hypotention".
        # Opposites differ in their first letters, as "inter" and "intra" do, and may sound alike.
        is_alike = (typed[:5] == word[:5] and metaphone(typed) == metaphone(word)) or _is_a_slip_of_the_hand(
            typed, word
        )
        return is_alike and not any(other != word for other in _nearby_words(typed, language))
    return len(word) >= 4 or sorted(set(typed)) == sorted(set(word))


def _is_a_slip_of_the_hand(typed: str, word: str) -> bool:
    """Whether letters were only swapped, doubled or dropped, with none brought in."""
    return set(typed) <= set(word) and (len(typed) != len(word) or sorted(typed) == sorted(word))


def _is_plural(longer: str, word: str) -> bool:
    return longer in (
        word + "s",
        word + "es" if word[-1] in "sxzho" else "",
        word[:-1] + "ies" if word[-1] == "y" else "",
    )


def is_word(word: str, language: str) -> bool:
    """Whether a word is in the language's dictionary. Without a dictionary, any word counts as real."""
    # The Arabic one spells with marks that messages have lost, and one letter there mostly makes another word.
    known = None if language == "ar" else dictionary(language)
    return known is None or word in known


def _nearby_words(word: str, language: str) -> set[str]:
    known = dictionary(language)
    return set(known.candidates(word) or ()) if known else set()

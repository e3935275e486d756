"""Reading choice fields: an option by its words, its letter or its place."""

import itertools
import re
from collections.abc import Iterator, Sequence
from string import ascii_lowercase

from assessments.engine.fields.choice import ChoiceField
from assessments.engine.observations import Item, Reading
from assessments.reading.context import QuestionContext
from assessments.reading.message import Message
from assessments.reading.typed import stance
from assessments.reading.typed.phrases import find_phrases
from assessments.reading.typed.registry import FieldReader
from assessments.reading.typed.rivals import rivals
from assessments.reading.typed.stance import Mention
from assessments.reading.typed.tokens import Token, tokens
from coaching.core.text.plain import Span


def mentions(field: ChoiceField, message: Message) -> list[Mention[str]]:
    # Of "red bin" and "blue bin", "red" says all there is to say.
    common = set.intersection(*(set(option.lower().split()) for option in field.options))
    short = {
        option: " ".join(word for word in option.split() if word.lower() not in common) for option in field.options
    }
    found = find_phrases(
        message, {option: [option, short[option] if all(short.values()) else option] for option in field.options}
    )
    return [mention for mention in found if not _is_an_ordinary_word(message, mention.start, mention.end)]


def _is_an_ordinary_word(message: Message, start: int, end: int) -> bool:
    """Whether an "a" or "I" is a word and not an option's letter, as in "a foam one" or "I think"."""
    following, lexicon = re.match(r" (\w+)", message.text[end : end + 30]), message.lexicon
    if not following or end - start > 1 or not lexicon.patterns["letter_word"].match(message.text, start):
        return False
    if start and lexicon.finds("conjunction", message.text[start:end]):
        return True
    links = ("alternative", "conjunction", "contrast", "after_letter")
    return len(following[1]) > 1 and not any(lexicon.finds(name, following[1]) for name in links)


def _read(field: ChoiceField, message: Message, context: QuestionContext) -> tuple[Reading, list[Span]]:
    named = mentions(field, message)
    found = sorted(
        [*named, *_picked_by_letter_or_place(field, message.without(each.span for each in named))],
        key=lambda each: each.start,
    )
    spans = [mention.span for mention in found]
    if field.several:
        return _read_several(field, message, found, context), spans
    reason = message.lexicon.patterns["reason"].search(message.text, found[0].end) if found else None
    if (
        reason
        and not message.lexicon.finds("correction", message.text)
        and not message.lexicon.finds("alternative", message.text)
    ):
        # "Red, since blue is for paper" picks only red.
        found = [mention for mention in found if mention.start < reason.start()]
    chosen = stance.single(message, found, context)
    if isinstance(chosen, str):
        return Reading(doubt=chosen), spans
    if any(_is_alternative(message, chosen, other) for other in rivals(message, found, context)):
        return Reading(doubt="hedged"), spans
    return Reading(items=(Item(value=chosen.value, quote=message.quote(*chosen.span)),)), spans


def _is_alternative(message: Message, one: Mention[str], other: Mention[str]) -> bool:
    between = stance.gap(message, *sorted([one, other], key=lambda mention: mention.start))
    return message.lexicon.finds("alternative", between) or (
        other.start > one.start and message.lexicon.finds("correction", between)
    )


def _read_several(
    field: ChoiceField, message: Message, found: Sequence[Mention[str]], context: QuestionContext
) -> Reading:
    if len(found) > stance.MOST_MENTIONS:
        return Reading(doubt="hedged")
    held = stance.stood_by(message, found, context)
    everything = message.lexicon.patterns["everything"].match(message.text.strip())
    if everything and not held and (not message.lexicon.lists("both", everything[0]) or len(field.options) == 2):
        left_out, quote = {mention.value for mention in found}, message.original.strip()
        return Reading(
            items=tuple(Item(value=option, quote=quote) for option in field.options if option not in left_out)
        )
    if not held:
        return Reading(doubt="negated" if found else "missing")
    if any(message.lexicon.finds("alternative", stance.gap(message, a, b)) for a, b in itertools.pairwise(held)):
        return Reading(doubt="hedged")
    if rivals(message, found, context) or (not message.lexicon.native and not stance.is_bare(message, held, context)):
        return Reading(doubt="imprecise")
    return Reading(items=tuple(Item(value=mention.value, quote=message.quote(*mention.span)) for mention in held))


def _picked_by_letter_or_place(field: ChoiceField, message: Message) -> Iterator[Mention[str]]:
    """Finds options picked by letter or by place. A digit picks one only where no option holds a digit of its own."""
    words, lexicon = tokens(message), message.lexicon
    places = {letter: place for place, letter in enumerate(ascii_lowercase[: len(field.options)])}
    places |= {letter: place for place, letter in enumerate(lexicon.words.get("letters", [])[: len(field.options)])}
    if any(len(option) == 1 and option.isalpha() for option in field.options):
        places = {}
    counts = {word: place for place, word in enumerate(lexicon.words["ordinals"][: len(field.options)])}
    counts |= {token.word: len(field.options) - 1 for token in words if lexicon.lists("last", token.word)}
    if not re.search(r"\d", "".join(field.options)):
        counts |= {str(place + 1): place for place in range(len(field.options))}
    is_terse = all(
        token.word in places | counts or not lexicon.is_content(token.word) or lexicon.finds("picking", token.word)
        for token in words
    )
    for token in words:
        is_introduced = bool(re.search(rf"\b(?:{lexicon.sources['picking']}) $", stance.lead_in(message, token.start)))
        if token.word in places and token.end - token.start == 1 and (is_introduced or _is_a_letter(message, token)):
            yield Mention(token.start, token.end, field.options[places[token.word]])
        elif token.word in counts and (is_terse or is_introduced):
            yield Mention(token.start, token.end, field.options[counts[token.word]])


def _is_a_letter(message: Message, token: Token) -> bool:
    around = message.text[max(0, token.start - 2) : token.end + 2]
    before_a_taken_word = message.text[token.end : token.end + 2] == " \x01" and message.lexicon.lists(
        "letter_word", token.word
    )
    return not (
        _is_an_ordinary_word(message, token.start, token.end)
        or before_a_taken_word
        or _is_part_of_a_phrase(message, token)
        or re.search(r"[a-z]\.[a-z]|°|\d ?[a-z]\b|n/a", around)
    )


def _is_part_of_a_phrase(message: Message, token: Token) -> bool:
    """Whether a letter stands inside a clause that is about something else, as in "plan B is to guess"."""
    lexicon, before = message.lexicon, re.findall(r"\w+", stance.lead_in(message, token.start))
    after = lexicon.patterns["reason"].split(stance.follow_on(message, token.end))[0]
    if (
        not before
        or len(before[-1]) == 1
        or lexicon.finds("guessing", before[-1])
        or lexicon.lists("adverb", before[-1])
    ):
        return False
    goes_on = (
        message.cased[token.start].islower() and bool(re.match(r"\w", after)) and not lexicon.finds("padding", after)
    )
    is_named = lexicon.is_content(before[-1]) and (before[0] not in lexicon.words["pronouns"] or bool(after))
    return is_named or (goes_on and before[-1] in lexicon.words["auxiliaries"])


READER = FieldReader(_read, order=40, phrases=mentions)

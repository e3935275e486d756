"""Reading term fields."""

import re
from collections.abc import Sequence
from dataclasses import replace

from rapidfuzz import fuzz

from assessments.engine.fields.term import TermField
from assessments.engine.observations import Reading
from assessments.reading.context import QuestionContext
from assessments.reading.message import Message
from assessments.reading.typed import stance
from assessments.reading.typed.phrases import CODE, find_phrases, is_word, wording_tokens
from assessments.reading.typed.registry import FieldReader
from assessments.reading.typed.rivals import heaped_words, news_in, rivals
from assessments.reading.typed.stance import Mention
from assessments.reading.typed.tokens import stem, tokens
from assessments.reading.typed.word_forms import only_lacks_marks
from coaching.core.text.plain import Span

MOST_HEAPED_WORDS = 2
NEAR_MISS = 88


def mentions(field: TermField, message: Message) -> list[Mention[str]]:
    if not field.expect:
        return []
    found = find_phrases(message, {field.expect[0]: field.expect}, field.exact or field.match_case)
    cased = {re.sub(r"\W", "", wording) for wording in field.expect}
    return [each for each in found if not field.match_case or re.sub(r"\W", "", message.quote(*each.span)) in cased]


def _read(field: TermField, message: Message, context: QuestionContext) -> tuple[Reading, list[Span]]:
    known = mentions(field, message)
    if len(known) > stance.MOST_MENTIONS:
        return Reading(doubt="hedged"), []
    others = [
        other for other in rivals(message, known, context) if not (known and _is_cited(other, known, message, context))
    ]
    offered = sorted(
        [*(qualified(message, mention, context) for mention in known), *others], key=lambda mention: mention.start
    )
    spans = [mention.span for mention in known]
    if not known and len(others) < 2:
        return _own_words(field, message, context), []
    chosen = stance.single(message, offered, context)
    if not isinstance(chosen, str) and chosen in others:
        words = message.quote(*chosen.span)
        return Reading(value=words, quote=words), spans
    if heaped_words(message, known, context) > MOST_HEAPED_WORDS or _offers_another_number(message, known):
        return Reading(doubt="hedged"), spans
    return stance.as_reading(message, chosen), spans


def _is_cited(other: Mention[str], known: Sequence[Mention[str]], message: Message, context: QuestionContext) -> bool:
    """Whether the key's own passage joins this other mention to the key, as the learner does. It is then no rival."""
    in_passage = all(stem(word, message.lexicon.code) in context.known_stems for word in other.value.split())
    between = message.text[min(other.end, known[0].end) : max(other.start, known[-1].start)]
    joined = re.fullmatch(rf" (?:{message.lexicon.sources['conjunction']}) (?:\w{{1,3}} )?", between)
    return (
        in_passage
        and bool(joined)
        and message.text[min(other.start, known[0].start) : max(other.end, known[-1].end)] in context.cited.text
    )


def qualified(message: Message, mention: Mention[str], context: QuestionContext) -> Mention[str]:
    """Puts a mention in doubt if the words next to it make it another thing."""
    before = re.findall(r"\w+", stance.lead_in(message, mention.start))[-1:]
    is_owner = (
        re.match(r"(?:'s|s') \w", message.text[mention.end - 2 : mention.end + 2]) and "'" not in mention.value[-2:]
    )
    next_word = stance.follow_on(message, mention.end).split()[:1]
    owns_another = (
        is_owner
        and next_word
        and not message.lexicon.lists("belongings", next_word[0])
        and message.lexicon.is_content(next_word[0])
    )
    is_lacking = re.match(rf"(?:{message.lexicon.sources['free_of']})\b", message.text[mention.end : mention.end + 6])
    if message.lexicon.code in ("ar", "es", "fr", "pt"):
        # Their adjectives follow the noun.
        before += next_word
    changed = set(before) & set(message.lexicon.words["qualifiers"]) or owns_another or is_lacking
    return replace(mention, doubt="imprecise") if changed or _is_another_kind(message, mention, context) else mention


def _is_another_kind(message: Message, mention: Mention[str], context: QuestionContext) -> bool:
    """Whether the learner describes the thing otherwise than the passage: "my own drive" for "the team drive"."""
    said = _description_of(message, mention, may_open=True)
    if not said or said in context.asked_stems:
        return False
    cited = [_description_of(context.cited, each) for each in find_phrases(context.cited, {"": [mention.value]})]
    return any(cited) and said not in cited


def _description_of(message: Message, mention: Mention[str], may_open: bool = False) -> str:
    """The stem of the word between a determiner and a mention. A terse answer may open with it, and no determiner."""
    determiner, before = message.lexicon.sources["determiner"], stance.lead_in(message, mention.start)
    or_at_the_start = "^|" if may_open else ""
    found = re.search(rf"(?:{or_at_the_start}\b(?:{determiner}) (?:[\w'-]+ )??)([\w-]+)(?:'s?)? $", before.lstrip())
    is_telling = found and (message.lexicon.is_content(found[1]) or message.lexicon.lists("own", found[1]))
    return stem(found[1], message.lexicon.code) if found and is_telling else ""


def _offers_another_number(message: Message, known: Sequence[Mention[str]]) -> bool:
    """Whether a numbered term is followed by another number, as in "gate 4 5 6" or "gate 4 gate 9"."""
    for mention in known:
        if coded := re.fullmatch(r"(\D*?) ?\d+", message.text[mention.start : mention.end]):
            rest, through = stance.follow_on(message, mention.end), message.lexicon.sources["through"]
            if re.match(
                rf"(?:(?:{through}) |{re.escape(coded[1])} ?)?\d+(?: \d|$| {re.escape(coded[1])})",
                rest,
            ):
                return True
    return False


def _own_words(field: TermField, message: Message, context: QuestionContext) -> Reading:
    """Reads an answer that matches no wording.

    Its similarity to the documents later decides between wrong and off topic.
    """
    news = news_in(tokens(message), message, context)
    if all(token.word in message.lexicon.words["vague"] for token in news):
        return Reading(doubt="missing")
    if stance.denial(message, news[0].start) is not None:
        return Reading(doubt="negated")
    said = {stem(token.form, message.lexicon.code) for token in news}
    wordings = [
        {stem(token.form, message.lexicon.code) for token in wording_tokens(wording, message)}
        for wording in field.expect or ()
    ]
    typed = " ".join(token.form for token in news)
    is_unknown_word = not all(is_word(token.form, message.lexicon.code) for token in news) and not CODE.search(typed)
    is_near = (
        is_unknown_word
        and not field.match_case
        and any(fuzz.ratio(typed, wording.lower()) >= NEAR_MISS for wording in field.expect or ())
    )
    words = message.quote(news[0].start, news[-1].end)
    is_near = is_near or any(only_lacks_marks(words, wording) for wording in field.expect or ())
    if is_near or any(
        said < wording or (said == wording and len(said) > 1 and not field.match_case) for wording in wordings
    ):
        return Reading(doubt="imprecise", quote=words)
    return Reading(value=words, quote=words)


def _stated(field: TermField, passage: Message) -> set[str]:
    return set(field.key()) if bool(mentions(field, passage)) else set()


READER = FieldReader(_read, order=60, phrases=mentions, stated=_stated)

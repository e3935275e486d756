"""Reading fields that have no key, in intake and beats."""

import re
from collections.abc import Mapping, Sequence

from assessments.engine.fields.base import BaseField, Mark
from assessments.engine.fields.choice import ChoiceField
from assessments.engine.fields.number import NumberField
from assessments.engine.observations import Item, Reading
from assessments.engine.wording import label
from assessments.reading.context import QuestionContext
from assessments.reading.message import TAKEN, Message, pieces_between
from assessments.reading.talk.dates import read_dates
from assessments.reading.talk.naming import named_in
from assessments.reading.typed import choice, stance
from assessments.reading.typed.node import read_typed
from assessments.reading.typed.quantities import Scale
from assessments.reading.typed.registry import readers
from assessments.reading.typed.rivals import news_in
from assessments.reading.typed.stance import Mention
from assessments.reading.typed.tokens import stems, tokens
from coaching.core.text.plain import Span
from documents.encoders import Models

Fields = Mapping[str, BaseField]

FREE_TEXT = ("text", "term", "list")
QUOTED = re.compile(r'"([^"\n]+)"|«\s?([^»\n]+?)\s?»|(?<!\w)\'(\w[^\n]*?)\'(?!\w)')
WISHING = re.compile(
    r"(?:want|need|like|love|make|create|draw|give|do|say(?:s|ing)?|read(?:s|ing)|text|words?|caption|show(?:s|ing)?|ahead|something|anything|whatever)"
)
LIST_JOINT = re.compile(r"[;\n]|[,.](?!\d)|\b(?:and|also|plus)\b|^\s*[-•*]")
ECHOED_VERB = re.compile(r" (?:is|are|was|were|will) .*")
PRONOUN_ONE = re.compile(r"\b(?:the|that) \w+ (one)\b(?: (\w+))?")
# A field's own question is the opening one if they are this alike. The multilingual embedder finds any two more alike.
SAME_QUESTION, SAME_IN_ANY_LANGUAGE = 0.3, 0.6
NOTHING = re.compile(r"\W*(?:no|none|nothing|nope|no \w+)(?: please| thanks)?\W*")


def read_values(
    fields: Fields,
    message: Message,
    context: QuestionContext,
    models: Models,
    asked: str | None,
    is_opening: bool,
    held: Mapping[str, Mark] | None = None,
) -> tuple[dict[str, Reading], Message]:
    """The readings, and the message without the values found.

    `asked` is the field that the last question was about, and `held` has the values so far.
    """
    readings, rest = _quoted_values(fields, message, asked)
    for name in (name for name, field in fields.items() if field.type in FREE_TEXT and name not in readings):
        if span := _after_label(name, fields[name], rest):
            readings[name], rest = _own_words(fields[name], rest, span), rest.without([span])
    is_free = asked is not None and fields[asked].type in FREE_TEXT
    if not is_free:
        dates, rest = read_dates(fields, rest, context, models, asked, held or {})
        readings |= dates
    typed = {
        name: field
        for name, field in fields.items()
        if field.type not in FREE_TEXT and (field.type != "boolean" or name == asked)
        # A number of days that the dates only imply gives way to one that is said.
        if name not in readings or isinstance(field, NumberField)
    }
    plain = rest.without(_pronouns(rest))
    found = {name: _mentions(field, plain, context) for name, field in typed.items()}
    # A letter or a bare number answers only the question that was asked.
    live = [name for name in typed if name == asked or found[name] or (is_opening and len(fields) == 1)]
    live = [name for name in live if not _only_repeats(name, asked, found, plain, typed)]
    for name, reading in read_typed({name: typed[name] for name in live}, plain, context, live).items() if live else ():
        if found[name] or name not in readings:
            readings[name] = _with_mentions(reading, found[name], rest)
    leftover = rest.without(each.span for name in live for each in found[name])
    if asked and fields[asked].type in FREE_TEXT and asked not in readings and not NOTHING.fullmatch(message.text):
        readings = {name: each for name, each in readings.items() if fields[name].type in FREE_TEXT} | {
            asked: _own_words(fields[asked], rest, _answering(fields[asked], rest))
        }
    elif is_opening:
        readings |= _unasked_words(fields, readings, leftover, context, models)
    return readings, leftover


def _only_repeats(
    name: str, asked: str | None, found: Mapping[str, Sequence[Mention[str]]], message: Message, fields: Fields
) -> bool:
    """Whether all that a field has found is the one word that answers another field's question."""
    if asked is None or asked not in found or name == asked or name in named_in(message, fields):
        return False
    answers = {each.span for each in found[asked]}
    return all(each.span in answers and " " not in message.quote(*each.span) for each in found[name])


def _pronouns(message: Message) -> list[Span]:
    """Where "one" is no number, as in "the garden one"."""
    found = PRONOUN_ONE.finditer(message.text)
    return [match.span(1) for match in found if not (match[2] and message.lexicon.is_content(match[2]))]


def _answering(field: BaseField, message: Message) -> Span:
    """The span that answers a field's question. Asked who is covering, "Sam is covering for me" is just "Sam"."""
    if (field.ask or "").lower().startswith("who ") and (echo := ECHOED_VERB.search(message.text)):
        echoed, question = (stems(Message.of(text, "en")) for text in (echo[0], field.ask or ""))
        if echoed and echoed <= question and stems(Message.of(message.text[: echo.start()], "en")):
            return 0, echo.start()
    return 0, len(message.text)


def _quoted_values(fields: Fields, message: Message, asked: str | None) -> tuple[dict[str, Reading], Message]:
    texts = [name for name, field in fields.items() if field.type == "text"]
    takers = (
        [name for name in texts if getattr(fields[name], "quoted", False)]
        or [name for name in texts if name == asked]
        or texts[-1:]
    )
    found = list(zip(takers, QUOTED.finditer(message.text), strict=False))
    readings = {
        name: _own_words(fields[name], message, match.span(match.lastindex or 1), trim=False) for name, match in found
    }
    return readings, message.without(match.span() for _, match in found)


def _after_label(name: str, field: BaseField, message: Message) -> Span | None:
    """The span of the value that follows a field's name or label, as in "change the scene to a harbour"."""
    names = "|".join(re.escape(each.lower()) for each in (label(name, field), name))
    found = re.search(rf"\b(?:{names})(?: ?[:=]| (?:to|is|should be)\b) *([^;\n{TAKEN}]*\w)", message.text)
    return found.span(1) if found else None


def _own_words(field: BaseField, message: Message, span: Span, trim: bool = True) -> Reading:
    part = message.without([(0, span[0]), (span[1], len(message.text))])
    spans = list(
        pieces_between(re.compile(f"{TAKEN}|{LIST_JOINT.pattern}" if field.type == "list" else TAKEN), part.text)
    )
    quotes = [quote for each in spans if re.search(r"\w", quote := part.quote(*each).rstrip(". " if trim else ""))]
    if not quotes:
        return Reading(doubt="missing")
    if field.type == "list":
        return Reading(items=tuple(Item(value=quote, quote=quote) for quote in quotes))
    return Reading(value=max(quotes, key=len), quote=max(quotes, key=len))


def _unasked_words(
    fields: Fields, readings: Mapping[str, Reading], rest: Message, context: QuestionContext, models: Models
) -> dict[str, Reading]:
    """Reads what is left of an opening message into a free-text field, if the opening line asked for just that."""
    open_fields = [
        name
        for name, field in fields.items()
        if field.type in FREE_TEXT and name not in readings and not getattr(field, "quoted", False)
    ]
    news = [token for token in news_in(tokens(rest), rest, context) if not WISHING.fullmatch(token.word)]
    runs = [
        [token for token in news if start <= token.start < end]
        for start, end in pieces_between(re.compile(TAKEN), rest.text)
    ]
    if len(open_fields) != 1 or not news:
        return {}
    own = fields[open_fields[0]].ask or label(open_fields[0], fields[open_fields[0]])
    is_only = sum(field.required and field.default is None for field in fields.values()) <= 1
    alike = SAME_IN_ANY_LANGUAGE if models.is_multilingual else SAME_QUESTION
    if not is_only and models.embedder.cosine(own, context.question) < alike:
        return {}
    longest = max(runs, key=len)
    start, end = longest[0].start, longest[-1].end
    article = re.search(r"\b(?:an?|the) $", rest.text[:start])
    return {open_fields[0]: _own_words(fields[open_fields[0]], rest, (article.start() if article else start, end))}


def _mentions(field: BaseField, message: Message, context: QuestionContext) -> Sequence[Mention[str]]:
    if isinstance(field, ChoiceField):
        return choice.mentions(field, message)
    if isinstance(field, NumberField):
        found = Scale(field, context).quantities(message)
        return [
            Mention(*each.span, f"{each.value.normalize():f}")
            for each in found
            if each.fit != "foreign" and not each.doubt
        ]
    values = readers()[field.type].values
    return [each for each in values(message) if not each.doubt] if values else []


def _with_mentions(reading: Reading, found: Sequence[Mention[str]], message: Message) -> Reading:
    """Adds the phrase and its values to a hedged or negated reading, so that the learner can be asked about them."""
    if reading.doubt not in ("hedged", "negated") or not 0 < len(found) <= stance.MOST_MENTIONS:
        return reading
    items = {each.value: Item(value=each.value, quote=message.quote(*each.span)) for each in found}
    return reading.model_copy(
        update={"items": tuple(items.values()), "quote": message.quote(found[0].start, found[-1].end)}
    )

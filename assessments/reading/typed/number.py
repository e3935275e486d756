"""Reading number and integer fields."""

import itertools
import re
from collections.abc import Sequence
from dataclasses import replace

from assessments.engine.fields.number import NumberField
from assessments.engine.observations import Reading
from assessments.reading.context import QuestionContext
from assessments.reading.lexicon import Lexicon
from assessments.reading.message import Message
from assessments.reading.typed import days, stance
from assessments.reading.typed.quantities import Quantity, Scale
from assessments.reading.typed.rates import has_another_rate
from assessments.reading.typed.registry import FieldReader
from assessments.reading.typed.signs import SPELT
from assessments.reading.typed.tokens import stems
from assessments.reading.typed.unclear_numbers import is_a_range, unclear
from assessments.reading.typed.unread import may_be_changed
from coaching.core.text.plain import Span

SIGNS = {">": "above", "<": "below", "≥": "at_least", "≤": "at_most"}
UPWARDS = ("above", "at_least")
COMPARING = re.compile(r"(?<!-)(?:[<>]=?|=[<>]|[≥≤])$")
# Signs that deny a number, work on it, or compare it with what follows.
CHANGING_BEFORE, CHANGING_AFTER = re.compile(r"(?:≠|!=|<>|[√±¬^÷]) ?$"), re.compile(r"[<>≤≥≠±^÷]|\+/?-")


def _read(field: NumberField, message: Message, context: QuestionContext) -> tuple[Reading, list[Span]]:
    scale = Scale(field, context)
    found = scale.quantities(message)
    if len(found) > stance.MOST_MENTIONS:
        return Reading(doubt="hedged"), []
    offered = [_doubt_if_bounded(message, quantity, context) for quantity in answers_among(message, found, scale)]
    offered = [_doubt_if_another_rate(message, _doubt_if_qualified(message, each, scale), scale) for each in offered]
    offered = [days.told_apart(message, each, scale) for each in offered]
    chosen = stance.single(message, offered, context)
    spans = [quantity.span for quantity in offered if quantity.fit != "foreign"]
    stood_by = stance.stood_by(message, offered, context)
    held = list({each.value: each for each in offered if each in stood_by}.values())
    if len(held) == 1 == len(offered) and _has_a_rival(message, held[0]):
        return Reading(doubt="hedged"), spans
    if isinstance(chosen, str):
        return unclear(chosen, held, message, scale), spans
    return Reading(value=f"{chosen.value:f}", quote=message.quote(*chosen.span)), spans


def _has_a_rival(message: Message, quantity: Quantity) -> bool:
    """With no other number in sight, "otherwise" only says what follows from missing this one."""
    after = message.text[quantity.end :].lstrip(" ,.?(-")
    return stance.is_offered_with_another(message, quantity) and not message.lexicon.opens("otherwise", after)


def answers_among(message: Message, found: Sequence[Quantity], scale: Scale) -> list[Quantity]:
    """The quantities that may be the answer.

    Those about something else are left out, unless offered as alternatives.
    """
    asked = {(quantity.amount, quantity.unit) for quantity in scale.quantities(scale.context.asked)}
    has_own = any(quantity.fit == "own" and (quantity.amount, quantity.unit) not in asked for quantity in found)

    def is_aside(quantity: Quantity) -> bool:
        before = stance.lead_in(message, quantity.start)
        if _is_about_the_learner(message, quantity) or (has_own and _is_incidental(message, quantity, scale.context)):
            return True
        if (quantity.amount, quantity.unit) in asked:
            return len(found) > 1 or quantity.unit not in (None, scale.unit)
        if quantity.fit == "bare":
            is_a_reference = before.rstrip().endswith("§") or message.lexicon.closes("reference", before)
            return is_a_reference or (has_own and _is_a_label(before, message))
        return quantity.fit == "foreign" and any(other.fit != "foreign" for other in found)

    paired = {
        quantity
        for first, second in itertools.pairwise(found)
        if _are_alternatives(message, first, second)
        for quantity in (first, second)
    }
    return [quantity for quantity in found if quantity in paired or not is_aside(quantity)]


def _is_about_the_learner(message: Message, quantity: Quantity) -> bool:
    before, after = stance.lead_in(message, quantity.start).strip(), stance.follow_on(message, quantity.end)
    return bool(
        message.lexicon.patterns["aside"].fullmatch(before) or message.lexicon.opens("certain", after.lstrip("% "))
    )


def _clock_words(lexicon: Lexicon) -> str:
    return rf"(?:{lexicon.sources['am']}|{lexicon.sources['pm']}|{lexicon.sources['o_clock']})(?!\w)"


def _is_incidental(message: Message, quantity: Quantity, context: QuestionContext) -> bool:
    """Whether a bare number is a time of day, or a count of what the question is about, as in "for one meal"."""
    after = stance.follow_on(message, quantity.end)
    is_a_time = ":" in message.text[quantity.start : quantity.end] or re.match(_clock_words(message.lexicon), after)
    counted = stems(Message.of(" ".join(after.split()[:1]), context.language))
    return quantity.fit == "bare" and bool(is_a_time or counted & context.asked_stems)


def _is_a_label(before: str, message: Message) -> bool:
    """Whether the words before a number make it a label, as the 5 is in "gate 5"."""
    word = re.search(r"([^\W\d]+)[ -]?$", before)
    return bool(
        word
        and message.lexicon.is_content(word[1])
        and not message.lexicon.lists("adverb", word[1])
        and "'" not in before[-4:]
    )


def _are_alternatives(message: Message, first: Quantity, second: Quantity) -> bool:
    between = message.text[first.end : second.start]
    if first.fit == "bare" and ":" not in message.text[first.start : first.end] and is_a_range(message, between):
        return True
    return len(between) < 30 and (
        message.lexicon.finds("alternative", between) or message.lexicon.finds("correction", between)
    )


def _doubt_if_qualified(message: Message, quantity: Quantity, scale: Scale) -> Quantity:
    """Marks a quantity imprecise if the words next to it change it, and come from neither question nor passage."""
    lexicon, context, after = message.lexicon, scale.context, stance.follow_on(message, quantity.end)
    relative = lexicon.patterns["relative"].match(after)
    is_relative = relative and not _is_known(relative[0], context)
    before = stance.lead_in(message, quantity.start)
    compared = lexicon.closes("compared", before) and not (
        lexicon.finds("negator", before) or _bound_on(message, quantity)
    )
    # What stands where the unit would, and is not the unit, may be another one.
    word = next(iter(re.findall(r"^[^\W\d][\w']*", after)), "")
    is_filler = (
        not lexicon.is_content(word.split("'")[0]) or lexicon.lists("adverb", word) or lexicon.finds("padding", word)
    )
    in_place_of_the_unit = (
        quantity.fit == "bare" and scale.unit and scale.unit.kind != "noun" and word and not is_filler
    )
    is_a_time = re.match(_clock_words(message.lexicon), after) and not re.search(
        rf"\d ?{_clock_words(lexicon)}", context.cited.text
    )
    is_qualified = is_relative or compared or is_a_time or (in_place_of_the_unit and not _is_known(word, context))
    is_signed = CHANGING_AFTER.match(after) or CHANGING_BEFORE.search(message.text[: quantity.start][-3:])
    is_changed = is_qualified or is_signed or may_be_changed(message, quantity, context)
    return replace(quantity, doubt=quantity.doubt or "imprecise") if is_changed else quantity


def _is_known(words: str, context: QuestionContext) -> bool:
    text = f"{context.asked.text} {context.cited.text}"
    own = stems(Message.of(words, context.language))
    return own <= context.known_stems if own else bool(re.search(rf"\b{re.escape(words)}\b", text))


def _doubt_if_another_rate(message: Message, quantity: Quantity, scale: Scale) -> Quantity:
    def key_spans() -> list[Span]:
        return [each.span for each in scale.quantities(scale.context.cited) if scale.field.accepts(each.value)]

    is_another = scale.field.expect is not None and has_another_rate(message, quantity.span, scale.context, key_spans)
    return replace(quantity, doubt=quantity.doubt or "another_rate") if is_another else quantity


def _doubt_if_bounded(message: Message, quantity: Quantity, context: QuestionContext) -> Quantity:
    """Marks a quantity imprecise if it has a bound that does not fit the question.

    "Up to 25" answers a question about a limit, and "more than 25" does not.
    """
    bound = _bound_on(message, quantity)
    if bound and _is_turned_round(message, quantity, bound, context):
        return replace(quantity, doubt=quantity.doubt or "imprecise")
    opposite = {"at_most": "at_least", "at_least": "at_most"}
    if bound is None or (bound in opposite and (context.says(bound) or not context.says(opposite[bound]))):
        return quantity
    if bound == "at_least" and _counts_back(context):
        return quantity
    if bound not in opposite and _is_how_it_is_put(bound, quantity, context):
        return quantity
    return replace(quantity, doubt=quantity.doubt or "imprecise")


def _counts_back(context: QuestionContext) -> bool:
    """Whether the passage has a deadline such as "up to 2 days before", which leaves at least 2 days."""
    cited = context.cited
    limits = [
        each
        for each in Scale(NumberField(type="number"), context).quantities(cited)
        if _bound_on(cited, each) == "at_most"
    ]
    return any(
        cited.lexicon.finds("earlier", " ".join(stance.follow_on(cited, each.end).split()[:2])) for each in limits
    )


def _is_turned_round(message: Message, quantity: Quantity, bound: str, context: QuestionContext) -> bool:
    """Whether the passage bounds this amount from the other side, where either of the two does so with a sign."""
    cited = Scale(NumberField(type="number"), context).quantities(context.cited)
    theirs = [
        other
        for each in cited
        if each.amount == quantity.amount
        and (other := _bound_on(context.cited, each))
        and (_sign_before(message, quantity) or _sign_before(context.cited, each))
    ]
    return bool(theirs) and all((other in UPWARDS) != (bound in UPWARDS) for other in theirs)


def _sign_before(message: Message, quantity: Quantity) -> str | None:
    sign = COMPARING.search(stance.lead_in(message, quantity.start).rstrip(" $€£"))
    return SIGNS[SPELT.get(sign[0], sign[0])] if sign else None


def _is_how_it_is_put(bound: str, quantity: Quantity, context: QuestionContext) -> bool:
    """Whether the question or the passage has this bound, as "refunds above 500 euros" has."""
    cited = Scale(NumberField(type="number"), context).quantities(context.cited)
    in_passage = any(_bound_on(context.cited, other) == bound for other in cited)
    words = context.asked.lexicon.sources
    asked = re.search(rf"\b(?:{words[bound]}) (?:{words['which']})\b", context.asked.text)
    return in_passage or bool(asked)


def _bound_on(message: Message, quantity: Quantity) -> str | None:
    before, after = stance.lead_in(message, quantity.start).rstrip(" $€£"), stance.follow_on(message, quantity.end)
    if sign := _sign_before(message, quantity):
        return sign
    if after.startswith("+") or "+" in message.text[quantity.start + 1 : quantity.end]:
        return "at_least"
    for bound in ("at_most", "at_least", "above", "below"):
        source = message.lexicon.sources[bound]
        trails = bound.startswith("at_") and re.match(rf"(?:{source})\b", after)
        if trails or re.search(rf"\b(?:{source})(?: (?:{message.lexicon.sources['after_limit']}))?$", before):
            # "After 30 days" says when, and sets no bound on the number.
            return None if message.lexicon.closes("not_a_limit", before) else bound
    return None


def _stated(field: NumberField, passage: Message) -> set[str]:
    """The key, if the passage states it.

    A document may leave the unit to a heading or a column, so a bare number counts.
    """
    scale = Scale(field, QuestionContext("", str(passage.lexicon.locale)))
    for quantity in scale.quantities(passage):
        is_counted = quantity.fit == "foreign" and (scale.unit is None or scale.unit.kind == "noun")
        if (
            (quantity.fit != "foreign" or is_counted)
            and quantity.doubt != "out_of_range"
            and field.accepts(quantity.value)
        ):
            return set(field.key())
    return set()


READER = FieldReader(_read, order=20, stated=_stated)

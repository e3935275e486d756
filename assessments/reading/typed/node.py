"""Reading all the typed fields of a node from one message, so that no word answers two of them."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from itertools import combinations

from assessments.engine.fields import FREE_TEXT
from assessments.engine.fields.base import BaseField
from assessments.engine.fields.number import NumberField
from assessments.engine.observations import Reading
from assessments.engine.wording import label
from assessments.reading.context import QuestionContext
from assessments.reading.message import Message, pieces_between
from assessments.reading.typed import boolean, number
from assessments.reading.typed.places import places_named
from assessments.reading.typed.quantities import Quantity, Scale
from assessments.reading.typed.registry import readers
from assessments.reading.typed.rivals import follows_or, rivals, separator
from assessments.reading.typed.sharing import named_nearby, share_out
from assessments.reading.typed.stance import MOST_MENTIONS, Mention
from coaching.core.text.plain import Span

Fields = Mapping[str, BaseField]

LONGEST_NAME = 5


def phrase_spans(fields: Fields, message: Message) -> dict[str, list[Span]]:
    """Where the message has a wording of each field's own."""
    return {
        name: [found.span for found in reader.phrases(field, message)]
        for name, field in fields.items()
        if (reader := readers().get(field.type)) and reader.phrases
    }


def read_typed(fields: Fields, message: Message, context: QuestionContext, wanted: Sequence[str]) -> dict[str, Reading]:
    return {name: reading for name, (reading, _) in read_with_parts(fields, message, context, wanted).items()}


def read_with_parts(
    fields: Fields, message: Message, context: QuestionContext, wanted: Sequence[str]
) -> dict[str, tuple[Reading, Message]]:
    """Each field's reading, with the part of the message that was left for it."""
    typed = sorted(
        (name for name in fields if fields[name].type in readers()),
        key=lambda name: readers()[fields[name].type].order,
    )
    if len(fields) == 1:
        return {name: (readers()[fields[name].type].read(fields[name], message, context)[0], message) for name in typed}
    taken = phrase_spans(fields, message)
    places = places_named(message.without(span for spans in taken.values() for span in spans), fields)
    unassigned = _assign_values(fields, message, context, wanted, taken)
    readings, views = {}, {}
    for name in typed:
        view = message.without(span for other, spans in taken.items() if other != name for span in spans)
        if fields[name].type in FREE_TEXT:
            view = _free_text_for(name, fields, view, context, wanted, taken)
        view = view.without(places)
        readings[name], spans = readers()[fields[name].type].read(fields[name], view, context)
        taken[name], views[name] = spans or taken.get(name, []), view
        if name in unassigned and readings[name].doubt == "missing":
            readings[name] = Reading(doubt="unassigned")
    readings |= {name: Reading(doubt="unassigned") for name in _swapped_terms(fields, message, taken)}
    return {
        name: (reading, views[name].without(span for other in taken if other != name for span in taken[other]))
        for name, reading in readings.items()
        if name in wanted
    }


def _swapped_terms(fields: Fields, message: Message, taken: Mapping[str, list[Span]]) -> set[str]:
    """The term fields whose answers may be swapped.

    These are two answers to, say, "who" that come in the other order than asked, with no word on which is which.
    """
    terms = [name for name, field in fields.items() if field.type == "term" and taken[name]]
    bare = [name for name in terms if named_nearby(message, taken[name][0], terms, fields) is None]
    kind = {name: label(name, fields[name]).lower().split()[:1] for name in bare}
    pairs = [pair for pair in combinations(bare, 2) if kind[pair[0]] == kind[pair[1]]]
    return {name for first, second in pairs if taken[first][0] > taken[second][0] for name in (first, second)}


def _assign_values(
    fields: Fields, message: Message, context: QuestionContext, wanted: Sequence[str], taken: dict[str, list[Span]]
) -> set[str]:
    """Adds each date and number to `taken` under its field. Returns the fields that an ambiguous one may be for."""
    unassigned: set[str] = set()
    recognisable = [
        partial(_value_claims, kind) for kind in readers() if any(each.type == kind for each in fields.values())
    ]
    finders: list[Callable[..., dict[Span, list[str]]]] = [*recognisable, _number_claims, _boolean_claims]
    for find in finders:
        rest = message.without(span for spans in taken.values() for span in spans)
        claims = find(fields, rest.without(places_named(rest, fields)), context)
        # So many values are guesses, as each field's own reader will find.
        claims = claims if len(claims) <= MOST_MENTIONS else {}
        for span, owner in share_out(rest, claims, fields, wanted, context).items():
            taken.setdefault(owner or "", []).append(span)
            unassigned.update(() if owner else claims[span])
    return unassigned


def _value_claims(kind: str, fields: Fields, message: Message, context: QuestionContext) -> dict[Span, list[str]]:
    """The fields that each value of this type could be for: a date could be for any of the date fields."""
    names, values = [name for name, field in fields.items() if field.type == kind], readers()[kind].values
    return {found.span: names for found in values(message)} if values else {}


def _boolean_claims(fields: Fields, message: Message, context: QuestionContext) -> dict[Span, list[str]]:
    names = [name for name, field in fields.items() if field.type == "boolean"]
    return {found.span: names for found in boolean.outright(message)} if len(names) > 1 else {}


def _number_claims(fields: Fields, message: Message, context: QuestionContext) -> dict[Span, list[str]]:
    """The fields that each quantity could be for: those with its very unit, else those it converts to, else any."""
    offers = []
    for name, field in fields.items():
        if isinstance(field, NumberField):
            scale = Scale(field, context)
            given = number.answers_among(message, scale.quantities(message)[: 2 * MOST_MENTIONS], scale)
            for found in given:
                is_its_unit = found.unit == scale.unit or _stands_for_a_smaller_unit(found, given)
                rank = {"own": int(not is_its_unit), "bare": 2, "foreign": 3}[found.fit]
                offers.append((rank, found.start - found.end, found.span, name))
    claims: dict[Span, tuple[int, list[str]]] = {}
    for rank, _, (start, end), name in sorted(offers, key=lambda offer: offer[:2]):
        span = next((other for other in claims if other[0] < end and start < other[1]), (start, end))
        best, names = claims.setdefault(span, (rank, []))
        # Hours and days convert, so only a label tells "1 hour and 2 days" from its opposite; the exact unit is a hint.
        if rank == best or (rank == 1 and named_nearby(message, span, [*names, name], fields) == name):
            names.append(name)
    return {span: names for span, (_, names) in claims.items()}


def _stands_for_a_smaller_unit(found: Quantity, given: Sequence[Quantity]) -> bool:
    """Beside "four hours", "half an hour" is as likely to be a way of saying minutes."""
    return found.amount < 1 <= found.value and any(each.unit == found.unit and each.amount >= 1 for each in given)


def _free_text_for(
    name: str,
    fields: Fields,
    view: Message,
    context: QuestionContext,
    wanted: Sequence[str],
    taken: Mapping[str, list[Span]],
) -> Message:
    """The part of the message that this field may take as its answer."""
    unmatched = [other for other in wanted if fields[other].type in FREE_TEXT and not taken.get(other)]
    kin = [other for other in fields if fields[other].type in FREE_TEXT]
    misplaced = [
        span
        for span in taken.get(name, [])[:MOST_MENTIONS]
        if named_nearby(view, span, kin, fields) not in (None, name)
    ]
    view = view.without([*misplaced, *_remarks(view, taken.get(name, ()))])
    loose = rivals(view, [Mention(*span, name) for span in taken.get(name, ())], context)
    if taken.get(name):
        return view.without(other.span for other in loose if unmatched and not follows_or(view, other.start))
    if len(unmatched) <= 1:
        return view
    own = next(pieces_between(separator(view.lexicon), view.text), (0, 0))
    if name in unmatched and len(loose) == len(unmatched):
        own = loose[unmatched.index(name)].span
    elif (
        name != unmatched[0]
        or len(view.text[own[0] : own[1]].split()) > LONGEST_NAME
        or not any(fields[other].type == "explanation" for other in unmatched)
    ):
        own = (0, 0)
    return view.without([(0, own[0]), (own[1], len(view.text))])


def _remarks(view: Message, own: Sequence[Span]) -> list[Span]:
    """The spans left over from a sentence about another field, as "it takes" is from "it takes 2 hours"."""
    found = []
    for start, end in view.clauses():
        borders = "\x01" in view.text[max(0, start - 2) : start] + view.text[end : end + 2]
        opens_a_remark = view.text[start:end].split()[0].split("'")[0] in view.lexicon.words["commentary"]
        if borders and opens_a_remark and not any(start <= a < end for a, _ in own):
            found.append((start, end))
    return found

"""A list's items, or options, in other words than the trainer's."""

from math import prod

from assessments.engine.fields.base import SURELY_NOT
from assessments.engine.fields.choice import ChoiceField
from assessments.engine.fields.items import ListField
from assessments.engine.observations import BY_MEANING, Item, Reading
from assessments.reading.context import QuestionContext
from assessments.reading.meaning import names
from assessments.reading.meaning.evidence import LIKELY, SURE
from assessments.reading.message import Message, pieces_between
from assessments.reading.typed import items
from assessments.reading.typed.rivals import news_in, separator
from assessments.reading.typed.tokens import tokens
from documents.encoders import Models

MOST_PIECES, OPTIONS_TO_WEIGH = 10, 4


def read_list(
    field: ListField, reading: Reading, message: Message, context: QuestionContext, models: Models
) -> Reading:
    """Each piece that means an item becomes one of its wordings, and the rules then read the list as they do any."""
    named = {item.value for item in reading.items}
    if field.exact or (len(named & set(field.key())) >= field.needed and not field.reject):
        return reading
    wordings = {item[0]: item for item in (*field.expect, *field.reject)}
    meant = {}
    for piece in _unknown_pieces(field, message, context):
        likeliest = next(iter(names.chances(piece, wordings, context, models).items()), None)
        if likeliest and likeliest[1] >= SURELY_NOT:
            meant[piece] = likeliest
    if not meant:
        return reading

    def widened(listed: tuple[tuple[str, ...], ...]) -> tuple[tuple[str, ...], ...]:
        return tuple((*item, *(piece for piece in meant if meant[piece][0] == item[0])) for item in listed)

    wider = field.model_copy(update={"expect": widened(field.expect), "reject": widened(field.reject)})
    again, _ = items.READER.read(wider, message, context)
    by_rule = {message.quote(*each.span) for each in items.mentions(field, message)}

    def with_chance(item: Item) -> Item:
        if item.quote in by_rule or item.value not in wordings:
            return item
        found = [chance for piece, (name, chance) in meant.items() if name == item.value and item.quote in piece]
        return item.model_copy(update={"chance": min(found, default=SURELY_NOT)})

    return again.model_copy(update={"items": tuple(map(with_chance, again.items)), "reader": BY_MEANING})


def _unknown_pieces(field: ListField, message: Message, context: QuestionContext) -> list[str]:
    rest = message.without(each.span for each in items.mentions(field, message))
    news = news_in(tokens(rest), rest, context)
    pieces = [
        rest.quote(start, end)
        for start, end in pieces_between(separator(rest.lexicon), rest.text)
        if any(start <= word.start < end for word in news)
    ]
    return list(dict.fromkeys(pieces))[:MOST_PIECES]


def read_choice(
    field: ChoiceField, reading: Reading, message: Message, context: QuestionContext, models: Models
) -> Reading:
    """The key plays no part, so a wrong option is understood, or asked about, just as the right one is."""
    if field.several:
        return (
            _read_several(field, reading, message, context, models)
            if reading.doubt in ("missing", "imprecise")
            else reading
        )
    if (
        reading.doubt != "missing"
        or not news_in(tokens(message), message, context)
        or not (said := message.longest_part())
    ):
        return reading
    found = names.chances(said, {option: [option] for option in field.options}, context, models, OPTIONS_TO_WEIGH)
    if not found:
        return reading
    # Only one can be meant, so each option's odds are set against the others'.
    odds = {option: chance / max(1 - chance, 1e-4) for option, chance in found.items()}
    option = next(iter(odds))
    sureness = round(odds[option] / (1 + sum(odds.values())), 4)
    if sureness >= SURE:
        return Reading(items=(Item(value=option, quote=said),), sureness=sureness, reader=BY_MEANING)
    return Reading(doubt="reworded", quote=said, suggestions=(option,)) if sureness >= LIKELY else reading


def _read_several(
    field: ChoiceField, reading: Reading, message: Message, context: QuestionContext, models: Models
) -> Reading:
    as_a_list = ListField(type="list", expect=tuple((option,) for option in field.options))
    found = read_list(as_a_list, Reading(doubt="missing"), message, context, models)
    sureness = prod(item.chance or 1 for item in found.items)
    if found.doubt or sureness < SURE or any(item.value not in field.options for item in found.items):
        return reading
    return found.model_copy(update={"sureness": round(sureness, 4)})

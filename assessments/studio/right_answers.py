"""Right answers as staff read them."""

from assessments.engine.fields.base import BaseField
from assessments.engine.fields.time import TimeField
from assessments.engine.nodes.base import BaseNode
from assessments.engine.wording import label
from assessments.studio import unit_names


def in_words(field: BaseField) -> list[str]:
    if isinstance(field, TimeField) and field.expect:
        # As the editor shows it.
        hour, minutes = map(int, field.expect.split(":"))
        return [f"{hour % 12 or 12}:{minutes:02} {'am' if hour < 12 else 'pm'}"]
    if (unit := getattr(field, "unit", None)) and "_" in unit:
        return [line.replace(unit, unit_names.name_of(unit, "en")) for line in field.key()]
    return field.key()


def of(node: BaseNode) -> list[tuple[str, list[str]]]:
    """Each part's label with its right answer, as `plumbline/key.html` takes them."""
    return [(label(name, field), in_words(field)) for name, field in node.captures.items() if field.key()]

"""Keys that another system held, and that may not be what their author meant."""

from assessments.studio.banks import codes
from assessments.studio.banks.building import Item
from assessments.studio.banks.placeholders import NO_ANSWER, UNFINISHED, check_fits_the_question, is_masked


def checked(item: Item) -> Item:
    if not item.field or item.skipped or item.is_keyless:
        return item
    key = item.field["expect"]
    if item.field["type"] == "number" and item.field.keys() == {"type", "expect"} and codes.is_a_code(key, item.ask):
        item.notes.append(f"“{key}” is taken as written, like a section's number, and not as an amount.")
        item.field = {"type": "term", "expect": [key]}
    fields = list(item.parts.values()) or [item.field]
    for kind, wording in ((each["type"], wording) for each in fields for wording in _wordings_in(each["expect"])):
        if UNFINISHED.fullmatch(wording.strip("[]()<>.?! ")):
            item.skipped = f"its answer “{wording}” seems to be a placeholder"
        # An option may well be "N/A" or a dash.
        elif UNFINISHED.search(wording) or is_masked(wording) or (kind != "choice" and NO_ANSWER.fullmatch(wording)):
            item.notes.append(f"“{wording}” is taken as a right answer. Check that it is no placeholder.")
    if not item.parts and not any("placeholder" in note for note in item.notes):
        check_fits_the_question(item)
    return item


def _wordings_in(key: object) -> list[str]:
    return [wording for each in key for wording in _wordings_in(each)] if isinstance(key, list) else [str(key)]

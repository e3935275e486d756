"""What the controls and fields of an OpenDocument form show."""

from documents.parsing.attributes import is_true, whole_number
from documents.parsing.office.archive import Element, attribute, name_of
from documents.parsing.web.controls import box

WITHOUT_A_VALUE = {"button", "image", "image-frame", "hidden", "password", "file", "grid", "value-range"}


def controls_in(content: Element) -> dict[str | None, Element]:
    """They are kept apart from the text, which refers to each by its id."""
    return {attribute(each, "id"): each for each in content.iterfind(".//{*}form/*")}


def shown_in(control: Element) -> str:
    def current(name: str) -> str:
        now = attribute(control, f"current-{name}")
        return now if now is not None else attribute(control, name) or ""

    kind, label = name_of(control), attribute(control, "label") or ""
    if kind in ("checkbox", "radio"):
        return f"{box(current('state') == 'checked' or is_true(current('selected')))} {label}"
    if kind == "listbox":
        options = control.findall("{*}option")
        chosen = [each for each in options if is_true(attribute(each, "current-selected"))]
        chosen = chosen or [each for each in options if is_true(attribute(each, "selected"))]
        return ", ".join(attribute(each, "label") or each.text or "" for each in chosen)
    if kind in WITHOUT_A_VALUE or attribute(control, "echo-char"):
        return ""
    return current("value") or " ".join("".join(map(str, each.itertext())) for each in control.iter("{*}p")) or label


def shown_in_field(field: Element) -> str:
    """A form field that came from Word."""
    settings = [(attribute(each, "name"), attribute(each, "value") or "") for each in field.iterfind("{*}param")]
    if (attribute(field, "type") or "").endswith("FORMCHECKBOX"):
        return box(is_true(dict(settings).get("Checkbox_Checked")))
    entries = [value for name, value in settings if name == "Dropdown_ListEntry"]
    chosen = whole_number(dict(settings).get("Dropdown_Selected", "0"), len(entries))
    return "".join(entries[chosen : chosen + 1])


def is_placeholder(element: Element) -> bool:
    is_a_box = is_true(attribute(element, "checkbox"))
    return name_of(element) == "placeholder" or (is_true(attribute(element, "showing-place-holder")) and not is_a_box)

"""What a form's controls show. A hint in an empty one is no value."""

from lxml.html import HtmlElement

CONTROLS = ("input", "select", "textarea")
WITHOUT_A_VALUE = {"hidden", "password", "file", "submit", "reset", "button", "image", "range", "color"}


def box(is_ticked: bool) -> str:
    return "☒" if is_ticked else "☐"


def shown_in(control: HtmlElement) -> str:
    if control.tag == "textarea":
        return control.text_content()
    if control.tag == "select":
        return _chosen(control)
    kind = control.get("type", "text").lower()
    if kind in ("checkbox", "radio"):
        return box("checked" in control.attrib)
    return "" if kind in WITHOUT_A_VALUE else control.get("value", "")


def _chosen(control: HtmlElement) -> str:
    options = list(control.iter("option"))
    chosen = [option for option in options if "selected" in option.attrib]
    if "multiple" not in control.attrib:
        chosen = chosen[-1:] or options[:1]
    values = (option for option in chosen if option.get("value") != "" and "disabled" not in option.attrib)
    return ", ".join(option.get("label") or option.text_content().strip() for option in values)

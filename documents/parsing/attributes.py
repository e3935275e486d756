"""The values of attributes, which a file may have written wrongly."""


def whole_number(attribute: str | None, default: int) -> int:
    return int(attribute) if attribute and attribute.isdecimal() and len(attribute) < 10 else default


def is_true(attribute: str | None) -> bool:
    return attribute in ("1", "true", "on")

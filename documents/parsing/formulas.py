"""A formula on one line, from MathML or from Office's own markup."""

import re

from lxml import etree

from coaching.core.text.notation import grouped, lowered, raised

Element = etree._Element
# What one line can't show, such as a matrix or a bar over a letter.
UNFAITHFUL = {"m", "eqArr", "acc", "bar", "groupChr", "sPre", "mtable", "mover", "menclose", "mmultiscripts"}
CHECK_THE_FORMULAS = "Some formulas can't be written on one line, and may read wrongly. Check them in the text."


def is_faithful(formula: Element) -> bool:
    return not any(_name(each) in UNFAITHFUL for each in formula.iter())


def from_mathml(element: Element) -> str:
    parts = [from_mathml(child) for child in element if isinstance(child.tag, str)]
    first, second, third = [*parts, "", "", ""][:3]
    match _name(element):
        case "mfrac":
            return _fraction(first, second)
        case "msup":
            return first + raised(second)
        case "msub" | "munder":
            return first + lowered(second)
        case "msubsup" | "munderover":
            return first + lowered(second) + raised(third)
        case "msqrt":
            return _root("".join(parts), "")
        case "mroot":
            return _root(first, second)
        case "mfenced":
            return element.get("open", "(") + ", ".join(parts) + element.get("close", ")")
        case "mtable" | "mtr":
            return ("; " if _name(element) == "mtable" else ", ").join(parts)
        case "semantics":
            return first
        case "mphantom":
            return ""
        case "mtext" | "mspace":
            return f" {element.text or ''} "
    return "".join(parts) or re.sub("[\u2061-\u2064]", " ", (element.text or "").strip())


def from_office(element: Element) -> str:
    def part(name: str) -> str:
        return "".join(map(from_office, element.iterfind(f"{{*}}{name}"))).strip()

    def setting(name: str, default: str) -> str:
        return next((str(value) for each in element.iterfind(f"*/{{*}}{name}") for value in each.values()), default)

    match _name(element):
        case "t":
            return element.text or ""
        case "del":
            return ""
        case "f":
            return _fraction(part("num"), part("den"))
        case "sSup" | "sSub" | "sSubSup":
            return part("e") + lowered(part("sub")) + raised(part("sup"))
        case "rad":
            return _root(part("e"), part("deg"))
        case "nary":
            return f"{setting('chr', '∫')}{lowered(part('sub'))}{raised(part('sup'))} {part('e')}"
        case "limLow":
            return part("e") + lowered(part("lim"))
        case "func":
            return f"{part('fName')} {part('e')}"
        case "d":
            inside = setting("sepChr", "|").join(map(from_office, element.iterfind("{*}e")))
            return setting("begChr", "(") + inside + setting("endChr", ")")
        case "m" | "eqArr" | "mr":
            return (", " if _name(element) == "mr" else "; ").join(filter(None, map(from_office, element)))
    return "".join(map(from_office, element))


def _name(element: Element) -> str:
    return re.split("[}:]", str(element.tag))[-1]


def _fraction(top: str, bottom: str) -> str:
    # Set apart, or one and three quarters would read as thirteen quarters.
    return f" {grouped(top.strip())}/{grouped(bottom.strip())} "


def _root(inside: str, degree: str) -> str:
    return f"{' ' if degree else ''}{raised(degree)}√{grouped(inside.strip())}"

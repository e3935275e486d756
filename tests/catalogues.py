"""Finds the lines that are said to learners. Run as a module, it brings the catalogues up to date with them."""

import ast
import re
from pathlib import Path

from babel.messages import Catalog, pofile

from coaching.core.text import lines

ROOT = Path(__file__).parent.parent
PLURAL = ("say_count", "sayCount")
QUOTED = r"""(?:"([^"]+)"|'([^']+)')"""
CALL = re.compile(rf"\b(say|say_count|sayCount)[ (]\s*{QUOTED}(?:,?\s+{QUOTED})?")


def _in_python(source):
    for node in ast.walk(ast.parse(source)):
        name = getattr(node.func, "id", getattr(node.func, "attr", "")) if isinstance(node, ast.Call) else ""
        if name in ("say", "line", "say_count") and isinstance(next(iter(node.args), None), ast.Constant):
            yield (node.args[0].value, node.args[1].value) if name in PLURAL else node.args[0].value


def _in_a_page(source):
    for name, *quoted in CALL.findall(source):
        texts = tuple(filter(None, quoted))
        yield texts if name in PLURAL else texts[0]


def said():
    found = Catalog()
    for path in sorted(path for package in ("assessments", "coaching") for path in (ROOT / package).rglob("*.*")):
        source = path.read_text() if path.suffix in (".py", ".js", ".html", ".txt") else ""
        if re.search(
            r"text(?:\.| import )(?:\w+, )*lines|def say\(words" if path.suffix == ".py" else r"\bsay", source
        ):
            for words in (_in_python if path.suffix == ".py" else _in_a_page)(source):
                found.add(words, locations=[(str(path.relative_to(ROOT)), None)])
    return found


def update(language, wanted):
    catalogue = lines.catalogue(language)
    catalogue.update(wanted, no_fuzzy_matching=True, update_creation_date=False)
    with (lines.FOLDER / f"{language}.po").open("wb") as file:
        pofile.write_po(file, catalogue, width=0, ignore_obsolete=True, include_lineno=False)


if __name__ == "__main__":
    wanted = said()
    for language in lines.LANGUAGES[1:]:
        update(language, wanted)

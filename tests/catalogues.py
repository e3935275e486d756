"""Finds the lines that are said to learners. Run as a module, it brings the catalogues up to date with them."""

import re
from pathlib import Path

from babel.messages import Catalog, extract, pofile
from django.template.base import Lexer, TokenType
from django.utils.text import unescape_string_literal

from coaching.core.text import lines

ROOT = Path(__file__).parent.parent
PACKAGES = ("assessments", "coaching", "documents")
KEYWORDS = {"say": None, "say_count": (1, 2), "sayCount": (1, 2)}
# Other Python files have a `say` of their own.
IMPORTS_LINES = re.compile(r"text(?:\.| import )(?:\w+, )*lines|def say\(words")
IN_AN_F_STRING = re.compile(r"\b(?:say|say_count|line)\('")


def in_a_template(file, keywords, comment_tags, options):
    """Babel has no extractor for Django's templates."""
    for token in Lexer(file.read().decode()).tokenize():
        if token.token_type == TokenType.BLOCK and token.contents.split()[0] in keywords:
            tag, *arguments = token.split_contents()
            texts = tuple(unescape_string_literal(each) if each[0] in "\"'" else None for each in arguments)
            yield token.lineno, tag, texts, []


def lines_in(path):
    if path.suffix == ".py" and IMPORTS_LINES.search(source := path.read_text()):
        assert not IN_AN_F_STRING.search(source), f"{path} has a line inside an f-string, where Babel does not look."
        return extract.extract_from_file("python", path, KEYWORDS | {"line": None})
    if path.suffix == ".js" and path.is_relative_to(ROOT / "coaching"):
        return extract.extract_from_file("javascript", path, KEYWORDS, options={"parse_template_string": True})
    return extract.extract_from_file(in_a_template, path, KEYWORDS) if path.suffix in (".html", ".txt") else []


def said():
    found = Catalog()
    for path in (path for package in PACKAGES for path in (ROOT / package).rglob("*.*")):
        for _, words, _, _ in lines_in(path):
            found.add(words, auto_comments=[lines.FOR_SCRIPTS] if path.suffix == ".js" else [])
    return found


def update(language, wanted):
    catalogue = lines.catalogue(language)
    catalogue.update(wanted, no_fuzzy_matching=True, update_creation_date=False)
    with (lines.FOLDER / f"{language}.po").open("wb") as file:
        pofile.write_po(file, catalogue, width=0, sort_output=True, ignore_obsolete=True)


if __name__ == "__main__":
    wanted = said()
    for language in lines.LANGUAGES[1:]:
        update(language, wanted)

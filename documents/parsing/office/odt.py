"""Parses OpenDocument text, by way of HTML. Tracked changes are read as accepted."""

from collections.abc import Iterator
from html import escape
from zipfile import ZipFile

from coaching.core.text.notation import Format, list_label
from documents.parsing import formulas
from documents.parsing.blocks import ParseWarning, Piece, needs_password
from documents.parsing.html import html_blocks, whole_number
from documents.parsing.office.archive import Element, attribute, name_of, xml

TAGS = {"p": "p", "list": "div", "list-item": "div", "table": "table", "table-row": "tr", "text-box": "div"}
SPACES = {"s", "tab", "line-break"}
LEFT_OUT = {"tracked-changes", "annotation", "note-citation", "covered-table-cell", "binary-data", "title", "desc"}
DEEPEST_INHERITANCE = 20


def read_odt(archive: ZipFile) -> Iterator[Piece]:
    if "META-INF/manifest.xml" in archive.namelist() and b"encryption-data" in archive.read("META-INF/manifest.xml"):
        raise needs_password()
    content = xml(archive.read("content.xml"))
    shared = [xml(archive.read("styles.xml"))] if "styles.xml" in archive.namelist() else []
    text = Text(archive, [*shared, content])
    body = "".join(map(text.as_html, content.iterfind("{*}body")))
    margins = [text.as_html(each) for root in shared for each in root.iter("{*}header", "{*}footer")]
    yield from html_blocks(body + "".join(dict.fromkeys([*text.notes, *margins])))
    if text.has_unfaithful_formula:
        yield ParseWarning(formulas.CHECK_THE_FORMULAS)


class Text:
    def __init__(self, archive: ZipFile, roots: list[Element]) -> None:
        self.archive, self.has_unfaithful_formula = archive, False
        self.styles = {attribute(each, "name"): each for root in roots for each in root.iter("{*}style")}
        self.list_styles = {attribute(each, "name"): each for root in roots for each in root.iter("{*}list-style")}
        # They are kept for the end, so that none cuts a sentence in two.
        self.notes: list[str] = []
        # By list style, and then by depth.
        self.counts: dict[str | None, dict[int, int]] = {}

    def as_html(self, element: Element) -> str:
        name = name_of(element)
        if name in SPACES or name in LEFT_OUT or name in ("page-number", "number"):
            return " " if name in SPACES else ""
        if name == "object":
            return escape(self.formula_in(element))
        if name == "list" and not self.goes_on(element):
            self.counts.pop(attribute(element, "style-name"), None)
        label, written = self.label_for(element), self.format_of(element).applied_to
        inner = escape(label + written(element.text or ""))
        inner += "".join(self.as_html(child) + escape(written(child.tail or "")) for child in element)
        if name == "note":
            self.notes.append(inner)
            return ""
        if name == "table-cell":
            columns, rows, times = (
                whole_number(attribute(element, f"number-{kind}"), 1)
                for kind in ("columns-spanned", "rows-spanned", "columns-repeated")
            )
            return f'<td colspan="{columns}" rowspan="{rows}">{inner}</td>' * min(times, 100)
        level = min(max(whole_number(attribute(element, "outline-level"), 1), 1), 6)
        tag = f"h{level}" if name == "h" else TAGS.get(name)
        return f"<{tag}>{inner}</{tag}>" if tag else inner

    def format_of(self, element: Element) -> Format:
        found: dict[str, str] = {}
        for owner in (element, *element.iterancestors("{*}span", "{*}p", "{*}h")):
            style = self.styles.get(attribute(owner, "style-name"))
            for _ in range(DEEPEST_INHERITANCE):
                if style is None:
                    break
                own = (item for each in style.iterfind("{*}text-properties") for item in each.items())
                found = {str(key).rpartition("}")[2]: str(value) for key, value in own} | found
                style = self.styles.get(attribute(style, "parent-style-name"))
        return Format(
            font=found.get("font-name", "").removesuffix("1"),
            is_struck=found.get("text-line-through-style", "none") != "none" or found.get("display") == "none",
            is_raised=not found.get("text-position", "0").startswith(("0", "-", "sub")),
        )

    @staticmethod
    def goes_on(listing: Element) -> bool:
        is_inner = next(listing.iterancestors("{*}list"), None) is not None
        return (
            is_inner or attribute(listing, "continue-numbering") == "true" or bool(attribute(listing, "continue-list"))
        )

    def label_for(self, paragraph: Element) -> str:
        """Counts a list item, and returns its number, if this is its first paragraph."""
        item, lists = paragraph.getparent(), list(paragraph.iterancestors("{*}list"))
        if item is None or name_of(item) != "list-item" or paragraph is not item.find("{*}p") or not lists:
            return ""
        name, depth = attribute(lists[-1], "style-name"), len(lists)
        numbered = self.list_styles[name].iterfind("{*}list-level-style-number") if name in self.list_styles else ()
        levels = {whole_number(attribute(each, "level"), 1): each for each in numbered}
        counts = self.counts[name] = {at: count for at, count in self.counts.get(name, {}).items() if at <= depth}
        if (level := levels.get(depth)) is None or not attribute(level, "num-format"):
            return ""
        following = counts[depth] + 1 if depth in counts else whole_number(attribute(level, "start-value"), 1)
        counts[depth] = whole_number(attribute(item, "start-value"), following)
        shown = [at for at in sorted(levels) if 0 <= depth - at < whole_number(attribute(level, "display-levels"), 1)]
        number = ".".join(list_label(counts.get(at, 1), attribute(levels[at], "num-format") or "") for at in shown)
        return f"{attribute(level, 'num-prefix') or ''}{number}{attribute(level, 'num-suffix') or ''} "

    def formula_in(self, embedded: Element) -> str:
        part = f"{(attribute(embedded, 'href') or '').removeprefix('./').rstrip('/')}/content.xml"
        root = xml(self.archive.read(part)) if part in self.archive.namelist() else embedded
        found = list(root.iter("{*}math"))
        self.has_unfaithful_formula |= not all(map(formulas.is_faithful, found))
        return "".join(map(formulas.from_mathml, found))

"""Parses OpenDocument text, by way of HTML. Tracked changes are read as accepted."""

from base64 import b64decode
from collections.abc import Iterator
from html import escape
from zipfile import ZipFile

from lxml.html import HtmlElement

from documents.parsing import formulas, marks
from documents.parsing.attributes import whole_number
from documents.parsing.blocks import Block, Piece, needs_password
from documents.parsing.findings import EMBEDDED, WATERMARK, Findings
from documents.parsing.html import Flow, parsed
from documents.parsing.html_tables import MAX_SPAN
from documents.parsing.office.archive import Element, attribute, member_of, name_of, part_of, xml
from documents.parsing.office.flowing import PageCount, laid_out
from documents.parsing.office.open_document import forms, hidden
from documents.parsing.office.open_document.charts import chart_blocks
from documents.parsing.office.open_document.numbering import Numbering
from documents.parsing.office.open_document.styles import Styles
from documents.parsing.pictures import Pictures

# A frame holds one thing, and then what may stand in for it.
FRAMED = ("{*}text-box", "{*}object", "{*}object-ole", "{*}image", "{*}table")
SPACES = {"s", "tab", "line-break"}
LEFT_OUT = {
    "tracked-changes", "annotation", "note-citation", "covered-table-cell", "binary-data", "desc", "forms",
    "page-number", "number", "ruby-text", "script",
}  # fmt: skip


def read_odt(archive: ZipFile) -> Iterator[Piece]:
    if b"encryption-data" in (member_of(archive, "META-INF/manifest.xml") or b""):
        raise needs_password()
    content, shared = xml(archive.read("content.xml")), part_of(archive, "styles.xml")
    pictures = Pictures(findings := Findings())
    text = Text(archive, Styles([content] if shared is None else [shared, content]), pictures)
    root = parsed("".join(map(text.as_html, content.iterfind("{*}body"))) + "".join(text.endnotes))
    findings.take_hidden(root)
    body = Flow(1, text.read_figure).read(root)
    yield from laid_out(body, [] if shared is None else list(margin_lines(archive, shared, text.styles, pictures)))
    yield from findings.warnings()
    yield from pictures.ocr.warnings()


def margin_lines(archive: ZipFile, shared: Element, styles: Styles, pictures: Pictures) -> Iterator[str]:
    """The lines of the headers and footers. Their pictures are logos, and are not read."""
    text = Text(archive, Styles([shared]), pictures)
    masters = list(shared.iter("{*}master-page"))
    in_use = {"Standard", *(attribute(each, "master-page-name") for each in styles.by_name.values())}
    in_use |= {attribute(each, "next-style-name") for each in masters if attribute(each, "name") in in_use}
    for master in [each for each in masters if attribute(each, "name") in in_use] or masters[:1]:
        for margin in master:
            if name_of(margin).startswith(("header", "footer")) and attribute(margin, "display") != "false":
                for watermark in list(filter(hidden.is_watermark, margin.iter())):
                    watermark.clear(keep_tail=True)
                    pictures.findings.warn(WATERMARK)
                root = parsed(text.as_html(margin))
                pictures.findings.is_a_margin_hidden |= root.find(f".//{marks.HIDDEN}") is not None
                yield from (block.text for block in Flow(1, lambda *_: []).read(root))


class Text:
    def __init__(self, archive: ZipFile, styles: Styles, pictures: Pictures) -> None:
        self.archive, self.styles, self.pictures, self.findings = archive, styles, pictures, pictures.findings
        self.numbering, self.controls, self.pages = Numbering(styles), forms.controls_in(styles.roots[-1]), PageCount()
        self.endnotes: list[str] = []
        # Pictures and charts are read later, once their pages are known.
        self.figures: list[Element] = []

    def as_html(self, element: Element) -> str:
        name = name_of(element)
        if name in LEFT_OUT or forms.is_placeholder(element) or (name == "title" and "svg" in str(element.tag)):
            return ""
        if hidden.is_hidden(element, self.styles):
            has_content = "".join(map(str, element.itertext())).strip() or element.find(".//{*}image") is not None
            return marks.written(marks.HIDDEN) if has_content or attribute(element, "string-value") else ""
        match name:
            case _ if name in SPACES:
                return " "
            case "soft-page-break":
                self.pages.break_by_program()
                return ""
            case "p" | "h" | "table":
                return self.on_its_page(element)
            case "table-row":
                return f"<tr>{''.join(map(self.as_html, self.pages.side_by_side(element)))}</tr>"
            case "table-cell":
                return self.cell(element)
            case "list":
                self.numbering.open_list(element)
                return self.inner(element)
            case "note":
                return self.note(element)
            case "frame":
                return "".join(map(self.framed, list(element.iterchildren(*FRAMED))[:1]))
            case "control" if (control := self.controls.get(attribute(element, "control"))) is not None:
                return self.words(f" {forms.shown_in(control)} ", element)
            case "fieldmark":
                return self.words(f" {forms.shown_in_field(element)} ", element)
        return self.inner(element)

    def inner(self, element: Element) -> str:
        parts = [self.words(element.text, element)]
        for child in element:
            parts += [self.as_html(child), self.words(child.tail, element)]
        return "".join(parts)

    def words(self, text: str | None, owner: Element) -> str:
        if not text or not text.strip():
            return text or ""
        if hidden.hides_its_text(owner, self.styles):
            return marks.written(marks.HIDDEN)
        text = self.styles.format_of(owner).applied_to(text)
        is_bold = self.styles.of_text_in(owner).get("font-weight") in ("bold", "600", "700", "800", "900")
        return self.page_mark() + (f"<b>{escape(text)}</b>" if is_bold else escape(text))

    def page_mark(self) -> str:
        return marks.written(tag, self.pages.page) if (tag := self.pages.meet_content()) else ""

    def on_its_page(self, element: Element) -> str:
        """A paragraph, a heading or a table, whose style may break the page before or after it."""
        style = self.styles.of(element)
        may_break = next(element.iterancestors("{*}table-cell", "{*}frame", "{*}note"), None) is None
        if may_break and (style.get("break-before", "").endswith("page") or style.get("master-page-name")):
            self.pages.start_a_page()
        markup = f"<table>{self.inner(element)}</table>" if name_of(element) == "table" else self.paragraph(element)
        self.pages.is_at_top = False
        if may_break and style.get("break-after", "").endswith("page"):
            self.pages.break_by_author()
        return markup

    def paragraph(self, element: Element) -> str:
        if not (element.text or "").strip() and len(element) and name_of(element[0]) == "soft-page-break":
            # Counted first, so that the paragraph's number is on the new page too.
            self.pages.break_by_program()
            element[0].tag = "counted"
        label = self.numbering.label_for(element)
        label = self.words(label, element) if "".join(map(str, element.itertext())).strip() else ""
        lineage = self.styles.lineage(attribute(element, "style-name"))
        if name_of(element) == "h":
            tag = f"h{min(max(whole_number(attribute(element, 'outline-level'), 1), 1), 6)}"
        else:
            tag = "h1" if any(attribute(style, "name") == "Title" for style in list(lineage)[:2]) else "div"
        return f"<{tag}>{label}{self.inner(element)}</{tag}>"

    def cell(self, element: Element) -> str:
        columns, rows, times = (
            whole_number(attribute(element, f"number-{kind}"), 1)
            for kind in ("columns-spanned", "rows-spanned", "columns-repeated")
        )
        tag = "th" if any(name_of(each) == "table-header-rows" for each in list(element.iterancestors())[:2]) else "td"
        fill = escape(self.styles.of(element).get("background-color", ""))
        markup = f'<{tag} colspan="{columns}" rowspan="{rows}" bgcolor="{fill}">{self.inner(element)}</{tag}>'
        return markup * min(times, MAX_SPAN)

    def note(self, element: Element) -> str:
        if hidden.hides_its_text(element, self.styles):
            return marks.written(marks.HIDDEN)
        mark, markup = self.page_mark(), self.aside(element)
        if attribute(element, "note-class") == "endnote":
            self.endnotes.append(markup)
            return mark
        return f"{mark}<{marks.NOTE}>{markup}</{marks.NOTE}>"

    def aside(self, element: Element) -> str:
        """Text outside the flow, whose own breaks turn no page."""
        outer, self.pages = self.pages, PageCount()
        markup = self.inner(element)
        self.pages = outer
        return markup

    def framed(self, element: Element) -> str:
        name = name_of(element)
        if name in ("text-box", "table"):
            return self.page_mark() + (self.aside(element) if name == "text-box" else self.as_html(element))
        if name != "image":
            embedded = part_of(self.archive, f"{_address_of(element).rstrip('/')}/content.xml")
            found = element if embedded is None else embedded
            if maths := list(found.iter("{*}math")):
                if not all(map(formulas.is_faithful, maths)):
                    self.findings.warn(formulas.CHECK_THE_FORMULAS)
                return self.page_mark() + escape("".join(map(formulas.from_mathml, maths)))
            if found.find(".//{*}plot-area") is None:
                self.findings.warn(EMBEDDED)
                return "".join(map(self.framed, list(element.itersiblings("{*}image"))[:1]))
            element = found
        self.figures.append(element)
        return self.page_mark() + marks.written(marks.FIGURE, len(self.figures) - 1)

    def read_figure(self, mark: HtmlElement, page: int) -> list[Block]:
        element = self.figures[whole_number(mark.get("value"), 0)]
        if name_of(element) != "image":
            return chart_blocks(element, page, self.findings)
        inline = element.findtext("{*}binary-data")
        data = b64decode(inline) if inline else member_of(self.archive, _address_of(element))
        return self.pictures.blocks_in(data, page)


def _address_of(element: Element) -> str:
    return (attribute(element, "href") or "").removeprefix("./")

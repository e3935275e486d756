"""OpenDocument text, by way of the reader's HTML, so that what it leaves out is not shown."""

from base64 import b64decode
from html import escape
from zipfile import ZipFile

from documents.parsing import marks
from documents.parsing.attributes import whole_number
from documents.parsing.findings import Findings
from documents.parsing.html import parsed
from documents.parsing.office import odt
from documents.parsing.office.archive import Element, attribute, member_of, name_of, part_of, xml
from documents.parsing.office.open_document.charts import chart_blocks
from documents.parsing.office.open_document.styles import Styles
from documents.parsing.pictures import Pictures
from documents.viewing.layout import Files
from documents.viewing.office_figures import chart_as_figures
from documents.viewing.pictures import picture, undrawn
from documents.viewing.reflowing import Look, margin_of, reflowed, replace

SHAPES = ("custom-shape", "connector", "polygon", "polyline", "path", "ellipse", "circle")
LOOK = "data-look"


def from_open_document(archive: ZipFile, files: Files) -> str:
    content, shared = xml(archive.read("content.xml")), part_of(archive, "styles.xml")
    text = ShownText(archive, Styles([content] if shared is None else [shared, content]), Pictures(Findings()))
    body = "".join(map(text.as_html, content.iterfind("{*}body")))
    notes = f"<ol>{''.join(f'<li>{note}</li>' for note in text.notes)}</ol>" if text.notes else ""
    margins = [] if shared is None else list(odt.margin_lines(archive, shared, text.styles, text.pictures))
    root = parsed(body + notes + margin_of(margins))
    for mark in list(root.iter(marks.FIGURE)):
        replace(mark, _figure(text.figures[whole_number(mark.get("value"), 0)], archive, files))
    for paragraph in root.findall(f".//*[@{LOOK}]"):
        text.looks[whole_number(paragraph.get(LOOK), 0)].apply_to(paragraph)
        if paragraph.tag == "div" and not paragraph.xpath(".//div | .//table"):
            paragraph.tag = "p"
    return reflowed(root)


def _figure(element: Element, archive: ZipFile, files: Files) -> str:
    if name_of(element) != "image":
        return chart_as_figures(chart_blocks(element, 1, Findings()))
    inline, frame = element.findtext("{*}binary-data"), next(element.iterancestors())
    data = b64decode(inline) if inline else member_of(archive, (attribute(element, "href") or "").removeprefix("./"))
    return picture(data, files, frame.findtext("{*}desc") or frame.findtext("{*}title") or "")


class ShownText(odt.Text):
    """Adds what only matters to the eye."""

    def __init__(self, archive: ZipFile, styles: Styles, pictures: Pictures) -> None:
        super().__init__(archive, styles, pictures)
        self.looks: list[Look] = []
        self.notes: list[str] = []

    def as_html(self, element: Element) -> str:
        name, html = name_of(element), super().as_html(element)
        if name == "line-break":
            return "<br>"
        if name == "a":
            return f'<a href="{escape(attribute(element, "href") or "")}">{html}</a>'
        return undrawn() + html if name in SHAPES and attribute(element, "display") != "none" else html

    def words(self, text: str | None, owner: Element) -> str:
        html, style = super().words(text, owner), self.styles.of_text_in(owner)
        tags = {
            "i": style.get("font-style") == "italic",
            "u": style.get("text-underline-style", "none") != "none",
            "sub": style.get("text-position", "").startswith(("-", "sub")),
        }
        for tag in (tag for tag, is_on in tags.items() if is_on and html.strip()):
            html = f"<{tag}>{html}</{tag}>"
        return html

    def paragraph(self, element: Element) -> str:
        style, item = self.styles.of(element), next(element.iterancestors())
        lists = list(element.iterancestors("{*}list"))
        scheme = self.numbering.schemes.get(attribute(lists[-1], "style-name")) if lists else None
        bullets = (
            () if scheme is None else scheme.iterchildren("{*}list-level-style-bullet", "{*}list-level-style-image")
        )
        is_first = name_of(item) == "list-item" and element is next(item.iterchildren("{*}p", "{*}h"))
        look = Look(
            runs_leftwards=style.get("writing-mode", "").startswith("rl"),
            is_centred=style.get("text-align") == "center",
            depth=len(lists),
            has_a_bullet=is_first and any(attribute(each, "level") == str(len(lists)) for each in bullets),
        )
        self.looks.append(look)
        marked = f' {LOOK}="{len(self.looks) - 1}">'
        return super().paragraph(element).replace(">", marked, 1)

    def note(self, element: Element) -> str:
        if (html := super().note(element)) == marks.written(marks.HIDDEN):
            return ""
        self.notes.append(self.endnotes.pop() if self.endnotes else html)
        return f"<sup>[{len(self.notes)}]</sup>"

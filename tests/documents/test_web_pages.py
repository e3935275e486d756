"""Web pages and books as a browser shows them."""

from base64 import b64encode

import pytest

from tests.documents.samples import picture, zipped

HIDDEN = "Hidden content was left out under “Gifts”. If it belongs, make it visible."
SCRIPT = "<script>start()</script>"


def page(body, rules=""):
    return f"<html><head><style>{rules}</style></head><body><h1>Gifts</h1>{body}</body></html>"


def book(chapter, **members):
    return zipped(
        {
            "META-INF/container.xml": '<container><rootfile full-path="p.opf"/></container>',
            "p.opf": '<package><item id="a" href="text/a.xhtml"/><itemref idref="a"/></package>',
            "text/a.xhtml": chapter,
            **{name.replace("_", "."): content for name, content in members.items()},
        }
    )


@pytest.mark.parametrize(
    ("body", "rules"),
    [
        ("<p hidden>100</p>", ""),
        ('<p style="DISPLAY : None">100</p>', ""),
        ('<p class="a old">100</p>', "/* } */ .new, .old { display: none }"),
        ('<div id="old"><p>100</p></div>', "#old > p { visibility: hidden } p { color: red }"),
        ('<p class="old" style="display: block">100</p>', ".old { display: none !important }"),
        ("<p data-old>100</p>", "@media screen and (min-width: 40em) { [data-old] { display: none } }"),
        ('<p class="old">100</p>', ".old { position: absolute; left: -9999px }"),
        ('<p class="old">100</p>', ".old { font-size: 0 }"),
        ('<p class="old">100</p>', ".old { opacity: 0 }"),
        ('<p style="color: #fff">100</p>', ""),
        ("<dialog>100</dialog>", ""),
        (f'<p class="note old">100</p>{SCRIPT}', ".note { display: block } .old { display: none }"),
        (f'<div class="a"><p class="b" id="c">100</p></div>{SCRIPT}', ".a .b { display: block } #c { display: none }"),
        ('<table><tr class="old"><td>Gift<td>100</table>', ".old { display: none }"),
    ],
    ids=range(14),
)
def test_what_is_hidden_is_left_out_with_a_warning(read, body, rules):
    parsed = read(page(f"<p>25</p>{body}", rules))
    assert (parsed.lines, parsed.warnings) == (["Gifts", "25"], [HIDDEN])


@pytest.mark.parametrize(
    ("body", "rules"),
    [
        ("<p>25</p>", "@media print { p { display: none } } @media (max-width: 600px) { p { display: none } }"),
        ('<style media="print">p { display: none }</style><p>25</p>', ""),
        ('<p id="a" class="b">25</p>', "#a { display: block } .b { display: none }"),
        ("<div><p>25</p></div>", "div { visibility: hidden; font-size: 0 } p { visibility: visible; font-size: 9pt }"),
        ("<div><p>25</p></div>", "div { background: navy } p { color: white }"),
        ("<p>25</p>", "p::before, p:unknown { display: none }"),
        (f"<p>25</p>{SCRIPT}", "body { visibility: hidden }"),
        ("<details><summary></summary><p>25</p></details>", ""),
        ('<p role="tabpanel" hidden>25</p>', ""),
        ('<button aria-controls="a"></button><hr><p id="a" hidden>25</p>', ""),
        ('<a data-bs-target="#a"></a><p id="a" class="shut">25</p>', ".shut:not(.show) { display: none }"),
        ('<b></b><p class="panel">25</p>', ".panel { display: none } b:hover + .panel { display: block }"),
        (f'<p class="tab">25</p>{SCRIPT}', ".tab { display: none } .tab.on { display: block }"),
        (f"<button></button><p>25</p>{SCRIPT}", "p { max-height: 0; overflow: hidden }"),
        ("<p>25</p><div hidden><script>x()</script></div>", ""),
    ],
    ids=range(15),
)
def test_what_a_reader_sees_or_can_open_is_read_without_a_warning(read, body, rules):
    parsed = read(page(body, rules))
    assert (parsed.lines, parsed.warnings) == (["Gifts", "25"], [])


def test_any_rule_can_strike_text_out_or_add_to_it(read):
    rules = "p > i { text-decoration: line-through } b::before { content: '€' } p::before { content: '▸' }"
    assert read(page("<p>Up to <i>100</i> <b>25</b></p>", rules)).lines[-1] == "Up to €25"


def test_a_books_own_style_sheets_and_pictures_are_read(read):
    chapter = '<html><head><link rel="stylesheet" href="../a.css"/></head><body><p class="old">100</p>'
    chapter += '<p>See <img src="../sign.png"/> below.</p><svg><text>Exit</text></svg></body></html>'
    sheets = {"a_css": '@import url("b.css");', "b_css": '@import "a.css"; .old { display: none }'}
    parsed = read(book(chapter, sign_png=picture("Cash only"), **sheets))
    assert parsed.lines == ["See below.", "Cash only", "Exit"]
    assert [warning[:31] for warning in parsed.warnings] == [
        "Hidden content was left out on ",
        "Text was read from pictures on ",
    ]


def test_a_picture_within_a_page_is_read(read):
    address = f"data:image/png;base64,{b64encode(picture('Cash only')).decode()}"
    assert read(page(f'<img src="{address}">')).lines == ["Gifts", "Cash only"]


@pytest.mark.parametrize(
    ("content", "told"),
    [
        (page('<img src="limits.png">'), "only linked, and were not read"),
        ("# Gifts\n\n![](limits.png)", "only linked, and were not read"),
        (page('<link rel="stylesheet" href="site.css"><p class="old">100</p>'), "style sheet is only linked"),
        (page("<math><mtable><mtr><mn>1</mn></mtr></mtable></math>"), "formulas"),
    ],
    ids=range(4),
)
def test_what_the_file_lacks_is_named(read, content, told):
    assert [told in warning for warning in read(content).warnings] == [True]


def test_a_forms_values_are_read_and_its_prompts_are_not(read):
    form = """<p>Site: <input value="North"><input type="hidden" value="7"><input type="submit" value="Send">
    <p>Deputy: <input placeholder="Type a name"><select><option value="">Choose<option>Ada</select>
    <p>Shift: <select><option>Day<option selected>Night</select>
    <p>Notes: <textarea>Ramp shut</textarea><p><label><input type="RADIO">Lift</label>"""
    assert read(page(form)).lines[1:] == ["Site: North", "Deputy:", "Shift: Night", "Notes: Ramp shut", "☐ Lift"]


@pytest.mark.parametrize(
    ("rows", "last"),
    [
        ("<tr><th>Do<th>Never<tr><td>Walk<td>Run", "Do: Walk | Never: Run"),
        ("<thead><tr><td>Do<td>Never</thead><tr><td>Walk<td>Run", "Do: Walk | Never: Run"),
        ("<tr><td><b>Do</b><td><p><strong>Never</strong><tr><td>Walk<td>Run", "Do: Walk | Never: Run"),
        ('<tr bgcolor="grey"><td>Do<td>Never<tr><td>Walk<td>Run', "Do: Walk | Never: Run"),
        ("<tr><th>Policy<td>Leave<tr><th>Full time<td>25 days<tr><th>Part time<td>12 days", "Part time | 12 days"),
        ("<tr><td>Owner<td>Ada<tr><td>Site<td>North", "Site | North"),
    ],
    ids=range(6),
)
def test_a_tables_marks_say_whether_it_has_column_names(read, rows, last):
    assert read(page(f"<table>{rows}</table>")).lines[-1] == last


def test_a_guessed_encoding_gets_a_warning_and_a_named_one_is_obeyed(read):
    assert "guessed" in read("Le café est très chaud.".encode("cp1252")).warnings[0]
    parsed = read('<html><meta charset="windows-1250"><p>Michał</p></html>'.encode("cp1250"))
    assert (parsed.lines, parsed.warnings) == (["Michał"], [])

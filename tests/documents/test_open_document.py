"""An OpenDocument text's pages, pictures and charts. The real files have its forms and hidden parts."""

from io import BytesIO
from zipfile import ZipFile

import pytest

from tests.documents.samples import odt, picture, zipped

SOFT = "<text:soft-page-break/>"


def with_members(body, members):
    with ZipFile(BytesIO(odt(body))) as plain:
        return zipped({name: plain.read(name) for name in plain.namelist()} | members)


def row(*cells):
    inner = "".join(f"<table:table-cell><text:p>{cell}</text:p></table:table-cell>" for cell in cells)
    return f"<table:table-row>{inner}</table:table-row>"


def test_soft_breaks_turn_the_page_between_sentences_and_rows(read):
    note = "<text:note><text:note-body><text:p>By post.</text:p></text:note-body></text:note>"
    body = f"<text:p>Report it{note} within {SOFT}14 days. Then wait.</text:p>"
    body += f"<table:table>{row('A', '1')}{SOFT}{row(f'B {SOFT}b', f'2 {SOFT}3')}{row('C', '4')}</table:table>"
    body += f"<text:h>{SOFT}End</text:h>"
    assert " / ".join(f"{block.page} {block.text}" for block in read(odt(body)).blocks) == (
        "1 Report it within 14 days. / 1 By post. / 2 Then wait. / 2 A | 1 / 3 B b | 2 3 / 4 C | 4 / 5 End"
    )


def test_white_text_on_bare_paper_is_hidden(read):
    styles = '<style:style style:name="White"><style:text-properties style:color="#ffffff"/></style:style>'
    parsed = read(odt('<text:p>Stop.<text:span text:style-name="White"> Or go.</text:span></text:p>', styles))
    assert (parsed.lines, parsed.warnings[0][:6]) == (["Stop."], "Hidden")


def test_a_picture_is_read_once_and_a_linked_one_is_named(read):
    frames = '<frame><image href="sign.png"/><image href="sign.png"/></frame><frame><image href="../far.png"/></frame>'
    parsed = read(with_members(f"<text:p>See {frames}below.</text:p>", {"sign.png": picture("Cash only")}))
    assert parsed.lines == ["See below.", "Cash only"]
    assert ("only linked" in parsed.warnings[0], "read from pictures" in parsed.warnings[1]) == (True, True)


@pytest.mark.parametrize("source", ["local-table", "Rates"])
def test_a_chart_is_read_in_the_format_of_its_axis(read, source):
    def copied(first_cell):
        return f"<g><desc>{source}.{first_cell}</desc></g>"

    chart = f"""<content><automatic-styles><style name="Axis" data-style-name="Share"/>
    <percentage-style name="Share"><number decimal-places="0"/><text>%</text></percentage-style></automatic-styles>
    <chart><chart><title><p>Discounts</p></title><plot-area>
    <axis name="primary-x"><categories cell-range-address="{source}.A2:.A3"/></axis>
    <axis name="primary-y" style-name="Axis"/>
    <series values-cell-range-address="{source}.B2:.B3" label-cell-address="{source}.B1"/></plot-area>
    <table-row><table-cell/><table-cell><p>Rate</p>{copied("B1")}</table-cell></table-row>
    <table-row><table-cell><p>North</p>{copied("A2:.A3")}</table-cell>
    <table-cell value="0.15">{copied("B2:.B3")}</table-cell></table-row>
    <table-row><table-cell><p>South</p></table-cell><table-cell value="0.125"/></table-row></chart></chart></content>"""
    parsed = read(
        with_members('<text:p><frame><object href="./Chart"/></frame></text:p>', {"Chart/content.xml": chart})
    )
    assert parsed.lines == [
        "Discounts",
        "Category | Rate",
        "Category: North | Rate: 15%",
        "Category: South | Rate: 12.5%",
    ]
    assert parsed.warnings == []


def test_text_in_the_colour_of_its_cell_is_hidden(read):
    styles = "".join(
        f'<style:style style:name="{name}"><style:text-properties {properties}/></style:style>'
        for name, properties in (
            ("Cell", 'style:background-color="#000080"'),
            ("Navy", 'style:color="#000080"'),
            ("Lit", 'style:color="#000080" style:background-color="#ffff00"'),
        )
    )
    old, lit = (f'<text:span text:style-name="{name}">{name}.</text:span>' for name in ("Navy", "Lit"))
    cell = f'<table:table-cell table:style-name="Cell"><text:p>{old}{lit}</text:p></table:table-cell>'
    parsed = read(
        odt(f"<text:p>{old}</text:p><table:table><table:table-row>{cell}</table:table-row></table:table>", styles)
    )
    assert (parsed.lines, parsed.warnings[0][:6]) == (["Navy.", "Lit."], "Hidden")

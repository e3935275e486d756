from io import BytesIO

from xlsxwriter import Workbook

from documents.viewing import child
from documents.viewing.layout import LAYOUT, Layout


def test_a_hidden_row_is_not_shown_through_a_chart(tmp_path):
    with Workbook(saved := BytesIO()) as book:
        sheet, chart = book.add_worksheet(), book.add_chart({"type": "column"})
        sheet.write_column("A1", ["Atlas", "Withdrawn", "Novel"])
        sheet.write_column("B1", [7, 8, 9])
        sheet.set_row(1, options={"hidden": True})
        chart.add_series({"categories": "=Sheet1!$A$1:$A$3", "values": "=Sheet1!$B$1:$B$3"})
        sheet.insert_chart("E8", chart)
    (tmp_path / "file").write_bytes(saved.getvalue())
    [page] = Layout.model_validate_json(child.draw_layout(tmp_path / "file", tmp_path)[LAYOUT]).pages
    assert (page.html.count("Novel"), page.html.count("Withdrawn")) == (2, 0)

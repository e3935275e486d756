"""A chart's figures as the chart shows them."""

import datetime

import pytest
from lxml import etree
from pptx import Presentation
from pptx.chart.data import BubbleChartData, CategoryChartData
from pptx.enum.chart import XL_CHART_TYPE

from documents.parsing.findings import Findings
from documents.parsing.office.charts import chart_blocks
from tests.documents.samples import saved
from tests.documents.test_word import BREAK, drawing, paragraph, with_part


def by_category(categories, pattern="General", **series):
    data = CategoryChartData(number_format=pattern)
    data.categories = categories
    for name, values in series.items():
        data.add_series(name, values)
    return data


def chart_of(data, kind=XL_CHART_TYPE.COLUMN_CLUSTERED, deck=None):
    deck = deck or Presentation()
    return deck.slides.add_slide(deck.slide_layouts[6]).shapes.add_chart(kind, 0, 0, 900, 900, data).chart


def lines(chart):
    return [block.labelled or block.text for block in chart_blocks(chart.part.blob, 1, Findings())]


@pytest.mark.parametrize(
    ("pattern", "value", "shown"),
    [("0%", 0.15, "15%"), ('"€"#,##0.00', 1250.5, "€1,250.50"), ('0 "kg"', 20, "20 kg"), ("General", 0.1 + 0.2, "0.3")],
)
def test_a_figure_has_the_format_of_its_cells(pattern, value, shown):
    assert lines(chart_of(by_category(["North"], pattern, Rate=[value])))[-1] == f"Category: North | Rate: {shown}"


def test_dates_are_dates_from_either_epoch_and_a_month_has_no_day():
    chart = chart_of(by_category([datetime.date(2031, 3, 1)], Fee=[4]))
    assert lines(chart)[-1] == "Category: 2031-03-01 | Fee: 4"
    chart.element.find("{*}date1904").set("val", "1")
    assert lines(chart)[-1] == "Category: 2035-03-02 | Fee: 4"
    chart.category_axis.tick_labels.number_format = "mmm\\-yy"
    assert lines(chart)[-1] == "Category: March 2035 | Fee: 4"


def test_an_axis_gives_its_format_without_rounding_and_labels_give_theirs_exactly():
    chart = chart_of(by_category(["North"], Rate=[0.125]))
    chart.value_axis.tick_labels.number_format = "0%"
    assert lines(chart)[-1].endswith("Rate: 12.5%")
    labels = chart.series[0].data_labels
    labels.show_value, labels.number_format = True, "0.00%"
    assert lines(chart)[-1].endswith("Rate: 12.50%")
    chart.series[0].points[0].data_label.text_frame.text = "About 1 in 8"
    assert lines(chart)[-1].endswith("Rate: About 1 in 8")


def test_a_linked_axis_tells_the_format_that_the_stored_figures_lack():
    for stored, shown in (("General", "5.5%"), ("0.000", "0.055")):
        chart = chart_of(by_category(["North"], stored, Rate=[0.055]))
        chart.value_axis.tick_labels.number_format = "0.0%"
        chart.value_axis.tick_labels.number_format_is_linked = True
        assert lines(chart)[-1].endswith(f"Rate: {shown}")


def test_a_pie_that_shows_shares_is_read_in_shares():
    chart = chart_of(by_category(["Slips", "Cuts"], Cases=[30, 10]), XL_CHART_TYPE.PIE)
    labels = chart.series[0].data_labels
    labels.show_percentage, labels.show_value = True, False
    assert lines(chart)[-1].endswith("Cases: 25%")
    labels.show_value = True
    assert lines(chart)[-1].endswith("Cases: 10 (25%)")


def test_titles_groups_and_gaps_stay_with_their_figures():
    data = CategoryChartData()
    for year, halves in (("2030", ["H1", "H2"]), ("2031", ["H1"])):
        category = data.add_category(year)
        for half in halves:
            category.add_sub_category(half)
    data.add_series("North", [1, None, 3])
    data.add_series("South", [4, 5, 6])
    chart = chart_of(data)
    chart.chart_title.text_frame.text = "Waste"
    chart.category_axis.axis_title.text_frame.text = "Period"
    chart.value_axis.axis_title.text_frame.text = "tonnes"
    assert lines(chart) == [
        "Waste",
        "Period | North (tonnes) | South (tonnes)",
        "Period: 2030, H1 | North (tonnes): 1 | South (tonnes): 4",
        "Period: 2030, H2 | South (tonnes): 5",
        "Period: 2031, H1 | North (tonnes): 3 | South (tonnes): 6",
    ]


def test_a_bubble_has_its_place_and_size():
    data = BubbleChartData()
    data.add_series("Load").add_data_point(2.5, 400, 7)
    chart = chart_of(data, XL_CHART_TYPE.BUBBLE)
    chart.category_axis.axis_title.text_frame.text = "Reach"
    assert lines(chart)[-1] == "Reach: 2.5 | Load: 400 | Load (size): 7"


def test_a_series_that_is_filtered_out_is_left_out_with_a_warning(read):
    chart = chart_of(by_category(["North"], Now=[25], Before=[100]), deck=(deck := Presentation()))
    old = chart.element.findall(".//{*}ser")[1]
    holder = old.getparent()
    for tag in ("extLst", "ext", "filteredBarSeries"):
        holder = etree.SubElement(holder, old.tag.replace("}ser", f"}}{tag}"))
    holder.append(old)
    parsed = read(saved(deck.save))
    assert parsed.lines == ["Category | Now", "Category: North | Now: 25"]
    assert parsed.warnings[0].startswith("Hidden content was left out on page 1")


def test_a_funnel_is_read_from_its_newer_form():
    part = b"""<chartSpace><chartData><data id="0"><strDim><lvl><pt idx="0">Applied</pt></lvl></strDim>
    <numDim><lvl formatCode="0%"><pt idx="0">0.8</pt></lvl></numDim></data></chartData><chart><plotArea><series>
    <tx><txData><f>A1</f><v>Share</v></txData></tx><dataId val="0"/></series></plotArea></chart></chartSpace>"""
    assert chart_blocks(part, 1, Findings())[-1].labelled == "Category: Applied | Share: 80%"


def test_a_chart_without_its_figures_gets_a_warning():
    chart, findings = chart_of(by_category(["North"], Rate=[1])), Findings()
    etree.strip_elements(chart.element, "{*}numCache")
    assert chart_blocks(chart.part.blob, 3, findings) == []
    assert "chart on page 3" in next(findings.warnings()).text


def test_a_chart_in_word_is_read_on_its_page(read):
    chart = chart_of(by_category(["North"], "0%", Rate=[0.15]))
    body = paragraph("Rates.", BREAK) + paragraph(drawing('<a:chart r:id="part"/>'))
    last = read(with_part(body, "charts/chart1.xml", chart.part.blob)).blocks[-1]
    assert (last.page, last.labelled) == (2, "Category: North | Rate: 15%")

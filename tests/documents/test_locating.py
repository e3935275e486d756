import pytest

from documents.viewing.locating import WORD, locate
from documents.viewing.marking import MarkedHtml


def found(passage, page):
    words = WORD.findall(page)
    return [" ".join(words[run.start : run.stop]) for run in locate(passage, words)]


@pytest.mark.parametrize(
    ("passage", "page", "expected"),
    [
        ("Return equipment clean.", "Then re-\nturn equip- ment clean. Go.", ["re turn equip ment clean"]),
        ("5 days", "15 days or 1.5 days", []),
        ("The office is 10² m wide", "The oﬃce is 102 m wide", ["The oﬃce is 102 m wide"]),
        ("Item: Atlas | Loan: 3 days", "Item Loan Book 21 days Atlas 3 days", ["Atlas 3 days"]),
        ("A book may be kept for 21 days at most.", "A book may be kept for 14 days at most.", []),
        (
            "A book may be kept for 21 days.",
            "So a book may be 1 kept for 21 days now",
            ["a book may be 1 kept for 21 days"],
        ),
        ("مدة الإعارة 14 يوما فقط", "نص طقف اموي 14 ةراعإلا ةدم", ["طقف اموي 14 ةراعإلا ةدم"]),
        ("借期为十四天", "图书的借期为十四天。", ["借 期 为 十 四 天"]),
        (
            "We open at nine. […] We shut at five.",
            "We open at nine. Bring 12. We shut at five.",
            ["We open at nine", "We shut at five"],
        ),
        ("Item: Atlas | No. of days: 3", "Item No. of days Atlas 3", ["Atlas 3"]),
        ("2. Sign the card.", "Then sign the card", ["sign the card"]),
        ("", "Anything", []),
    ],
)
def test_a_passage_is_found_however_the_page_sets_it_but_never_with_another_figure(passage, page, expected):
    assert found(passage, page) == expected


def test_a_mark_runs_through_formatting_and_goes_under_the_right_heading():
    html = (
        "<h2>Books</h2><p>Ask at the desk.</p><h2>Discs</h2><p>So. Ask <b>at</b> the desk &lt;b&gt;.</p><h2>Maps</h2>"
    )
    section = MarkedHtml(html, "Ask at the desk", "Discs").section().replace(' class="cited"', "")
    assert (
        section == "<h2>Discs</h2><p>So. <mark>Ask</mark> <b><mark>at</mark></b> <mark>the desk</mark> &lt;b&gt;.</p>"
    )


@pytest.mark.parametrize("passage", ["€210", "Seniors get 20%", "It costs 210 €", "-18° at most", "€ 5 or 20\u202f%"])
def test_a_figure_is_marked_with_its_signs(passage):
    assert [mark.text for mark in MarkedHtml(f"<p>So: {passage}. Go.</p>", passage).marks] == [passage]

import datetime
import io
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import Workbook

from assessments import authoring
from assessments.studio import drafts, writing
from assessments.studio.banks import reading
from coaching.core.errors import Invalid
from tests.assessments.reading.marking import Question
from tests.documents.samples import workbook

GIFT = r"""
$CATEGORY: library
// A comment with {braces}
::loan::A book may be kept for {#21:1} days.

::ratio\: one::What is 1\=1\: true\{\}? {=yes#Good ~no}

[html]<p>Is H<sub>2</sub>O wet?</p>{T#No#Yes}

Pick fruit {

  ~%50%apple ~%50%pear

  ~%-100%brick
}

Match. {=cat -> kitten =dog -> puppy = -> foal}

Read this first.

Describe your day. {}

Broken {=one

::last::Who waives fines? {=*head librarian* =%50%librarian}
"""
XML = """<?xml version="1.0" encoding="UTF-8"?><quiz><question type="category"/>
<question type="numerical"><questiontext><text>How far?</text></questiontext><defaultgrade>2.000</defaultgrade>
  <answer fraction="100"><text>1.5</text><tolerance>0.1</tolerance></answer>
  <units><unit><unit_name>km</unit_name></unit></units></question>
<question type="truefalse"><questiontext><text>Café is free.</text></questiontext>
  <answer fraction="0"><text>true</text></answer><answer fraction="100"><text>false</text></answer></question>
<question type="cloze"><questiontext><text>It opens on {1:MC:Sunday~=Monday#Yes}.</text></questiontext></question>
<question type="gapselect"><questiontext><text>[[2]] then [[1]]</text></questiontext>
  <selectoption><text>rinse</text></selectoption><selectoption><text>wash</text></selectoption></question>
<question type="shortanswer">
  <questiontext format="html"><text>&lt;img src="a.png"&gt; What is it?</text></questiontext></question>
<question type="calculated"><name><text>Sum</text></name></question></quiz>"""
AIKEN = "Which?\nA. One\nB) Two\nANSWER: b\nLost?\nA) Yes\nB) No\n\nAnd now?\nA) Up\nB) Down\nANSWER: C\n"
ROWS = [
    ["Question", "Answer", "Option A", "Option B"],
    ["Café, or tea?", "B", "Café", "Tea"],
    ["How long?", "2.5 hours", "", ""],
]


def fields(bank):
    return [node.get("fields", {}).get("answer") for node, _ in bank.nodes]


def test_gift():
    bank = reading.read(GIFT.replace("\n", "\r\n").encode("utf-16"))
    assert fields(bank) == [
        {"type": "number", "expect": "21", "tolerance": "1"},
        {"type": "choice", "options": ["yes", "no"], "expect": "yes", "feedback": {"yes": "Good"}},
        {"type": "boolean", "expect": "yes"},
        {"type": "choice", "options": ["apple", "pear", "brick"], "expect": ["apple", "pear"]},
        {
            "type": "choice",
            "options": [f"{stem} → {young}" for stem in ("cat", "dog") for young in ("foal", "kitten", "puppy")],
            "expect": ["cat → kitten", "dog → puppy"],
        },
        None,
        {"type": "term", "expect": ["head librarian"]},
    ]
    asks = [node["ask"] for node, _ in bank.nodes[:3]]
    assert asks == ["A book may be kept for ____ days.", "What is 1=1: true{}?", "True or false? Is H₂O wet?"]
    assert [label for label, _, _ in bank.keyless] == ["line 21 (“Describe your day.”)"]
    assert bank.skipped == ["line 23 (“Broken”): it should have one pair of braces around its answers"]
    assert "earned part of the marks" in bank.nodes[-1][1]


def test_moodle_xml():
    bank = reading.read(XML.encode("cp1252"))
    assert fields(bank) == [
        {"type": "number", "expect": "1.5", "tolerance": "0.1", "unit": "km"},
        {"type": "boolean", "expect": "no"},
        {"type": "choice", "options": ["Sunday", "Monday"], "expect": "Monday", "feedback": {"Monday": "Yes"}},
        {"type": "list", "expect": ["wash", "rinse"], "ordered": True},
    ]
    assert (bank.nodes[0][0]["points"], "Café" in bank.nodes[1][0]["ask"]) == ("2", True)
    assert [("picture" in bank.skipped[0]), bank.skipped[1][:18]] == [True, "question 6 (“Sum”)"]


def test_aiken_names_each_question_that_it_skips():
    bank = reading.read(AIKEN.encode())
    assert fields(bank) == [{"type": "choice", "options": ["One", "Two"], "expect": "Two"}]
    assert bank.skipped == [
        "line 5 (“Lost?”): it has no ANSWER line",
        "line 9 (“And now?”): its ANSWER “C” is not one of its letters",
    ]


@pytest.mark.parametrize(
    "data",
    [
        b'Question,Answer,Option A,Option B\n"Caf\xc3\xa9, or tea?",B,Caf\xc3\xa9,Tea\nHow long?,2.5 hours,,',
        (
            "Our quiz;;;\r\n;;;\r\nQUESTION;Correct answer;A;B\r\nCafé, or tea?;tea;Café;Tea\r\n\r\nHow long?;2,5 hours"
        ).encode("cp1252"),
        "\n".join(map("\t".join, ROWS)).encode("utf-16"),
        workbook([["Our quiz"], [], *ROWS]),
    ],
    ids=range(4),
)
def test_a_spreadsheet_reads_the_same_however_it_was_saved(data):
    bank = reading.read(data)
    assert (bank.skipped, bank.nodes[0][0]["ask"]) == ([], "Café, or tea?")
    assert fields(bank) == [
        {"type": "choice", "options": ["Café", "Tea"], "expect": "Tea"},
        {"type": "number", "expect": "2.5", "unit": "hour"},
    ]


@pytest.mark.parametrize(
    ("cell", "field"),
    [
        ("051", {"type": "term", "expect": ["051"]}),
        ("FALSE", {"type": "boolean", "expect": "no"}),
        ("$1,500", {"type": "number", "expect": "1500", "unit": "USD"}),
        ("31.12.2030", {"type": "date", "expect": "2030-12-31"}),
        ("shift lead | manager", {"type": "term", "expect": ["shift lead", "manager"]}),
        ("03/04/2030", None),
        ("03.04.2030", None),
        ("31/02/2030", None),
        ("25-Apr-30", {"type": "date", "expect": "2030-04-25"}),
        ("2030/04/25 00:00", {"type": "date", "expect": "2030-04-25"}),
        ("#REF!", None),
        ("B", None),
        ("25 Apr 2030", {"type": "date", "expect": "2030-04-25"}),
        ("8:00", None),
        ("50 GB", {"type": "number", "expect": "50", "unit": "GB"}),
    ],
)
def test_a_key_is_typed_by_its_cell_and_a_doubtful_one_is_skipped(cell, field):
    bank = reading.read(f"Question\tAnswer\nWhat?\t{cell}".encode())
    assert (fields(bank), len(bank.skipped)) == (([field], 0) if field else ([], 1))


@pytest.mark.parametrize(
    ("ask", "cells", "kind", "outcome"),
    [
        ("What?", "17:30 | 5:30 PM | 17:30:00 | 5.30pm | 5:30:00 PM", "", "17:30"),
        ("When?", "17h30 | half past five in the evening", "", "17:30"),
        ("What?", "17.30 | 1730 | 1730 hours | 17h30", "time", "17:30"),
        ("What?", "08:00 | 8 am", "", "08:00"),
        ("When?", "00:00 | midnight | 12:00 AM", "", "00:00"),
        ("What?", "17.30 | $17.30 | 1730 | 1500 hours | 5 | five", "", "number"),
        ("When is it serviced?", "1500 hours", "", "number"),
        ("What?", "16:9 | 1:100 | 3:1 | 17 h | 1h30 | 17h30 | Midnight | 9-5 | 9am-5pm", "", "term"),
        ("What?", "17:30 | 1:10", "term", "term"),
        ("When?", "8:00 | 10:30 | 5:30:00", "", "am or pm"),
        ("When?", "5:30 | half five", "time", "am or pm"),
        ("What is the aspect ratio?", "16:10 | 1:50", "", "a duration or a ratio"),
        ("How long is a shift?", "08:00 | 13:30:00", "", "a duration or a ratio"),
        ("What is the longest break?", "00:45 | 01:30:00", "", "a duration or a ratio"),
        ("At what time?", "17.30 | 1730 hours", "", "a time of day or a number"),
        ("When?", "25:00 | 17:30:45 | 17:30 am", "", "not a time of day"),
        ("When?", "soon", "time", "not a time"),
    ],
)
def test_only_what_is_surely_a_time_of_day_is_imported_as_one(ask, cells, kind, outcome):
    for cell in cells.split(" | "):
        bank = reading.read(f"Question\tAnswer\tType\n{ask}\t{cell}\t{kind}".encode())
        if " " in outcome:
            assert outcome in "".join(bank.skipped), cell
        else:
            assert [each["expect" if each["type"] == "time" else "type"] for each in fields(bank)] == [outcome], cell


@pytest.mark.parametrize(
    ("value", "pattern", "keys"),
    [
        (datetime.time(17, 30), "h:mm:ss", ["17:30"]),
        (datetime.time(10, 30), "h:mm AM/PM", ["10:30"]),
        (datetime.time(5, 30), "hh:mm", ["05:30"]),
        (datetime.time(8, 30), "h:mm", ["08:30"]),
        (datetime.time(10, 30), "hh:mm", ["10:30"]),
        (datetime.time(12, 15), "h:mm:ss", ["12:15"]),
        (datetime.datetime(2030, 1, 1, 9, 5), "h:mm", ["09:05"]),
        (datetime.time(8, 29, 59, 998000), "h:mm", ["08:30"]),
        (datetime.time(0, 30), "mm:ss", ["30"]),
        (datetime.timedelta(hours=17, minutes=30), "[h]:mm", ["1050"]),
    ],
)
def test_a_workbooks_time_is_read_as_its_format_shows_it(value, pattern, keys):
    book, saved = Workbook(), io.BytesIO()
    book.active.append(["Question", "Answer"])
    book.active.append(["When?", value])
    book.active["B2"].number_format = pattern
    book.save(saved)
    assert [field["expect"] for field in fields(reading.read(saved.getvalue()))] == keys


@pytest.mark.parametrize(("language", "day"), [("en-US", "2030-03-04"), ("en-GB", "2030-04-03"), ("de", "2030-04-03")])
def test_a_date_is_imported_as_the_same_words_would_be_marked(language, day):
    [field] = fields(reading.read(b"Question\tAnswer\nWhen?\t03.04.2030", language))
    assert field["expect"] == day
    assert Question("When?", "", language, value=field).outcome("03.04.2030") == "correct"


@pytest.mark.parametrize(
    ("rows", "keys"),
    [
        ("How many?,2,2,3,4", []),
        ("How many?,3,1,2,5", []),
        ("How many?,2,2,3,4\nWhich?,1,Up,Down,Out", ["3", "Up"]),
        ("How many?,2,2,3,4\nWhich?,Out,Up,Down,Out", ["2", "Out"]),
        ("Which?,AC,Up,Down,Out\nWhich?,B. Down,Up,Down,Out\nWhich?,,Up,*Down,Out", [["Up", "Out"], "Down", "Down"]),
    ],
)
def test_a_number_names_an_option_only_as_the_rest_of_the_sheet_shows(rows, keys):
    assert [field["expect"] for field in fields(reading.read(f"Question,Answer,A,B,C\n{rows}".encode()))] == keys


SPLICES = st.text(max_size=4) | st.sampled_from(
    [*'{}=~#%:\\\n",;|<>&', "::", "->", "..", "1e999", "NaN", "[html]", "\x1f", "&#1;", "[[9]]", "ANSWER:"]
)


@settings(max_examples=400)
@given(
    st.sampled_from([GIFT, XML, AIKEN, "\n".join(map(";".join, ROWS))]),
    st.lists(st.tuples(st.floats(0, 1), st.integers(0, 12), SPLICES), max_size=5),
)
def test_a_damaged_bank_is_refused_or_gives_a_sound_assessment(text, edits):
    for place, cut, new in edits:
        at = int(place * len(text))
        text = text[:at] + new + text[at + cut :]
    bank = reading.Bank()
    with suppress(Invalid):
        bank = reading.read(text.encode(errors="replace"))
    if bank.nodes:
        written = writing.dump(drafts.heading("Bank", []) | {"nodes": [node for node, _ in bank.nodes]})
        assert len(authoring.parse(authoring.load_yaml(written)).nodes) == len(bank.nodes)


def test_a_choice_with_one_option_is_skipped_with_its_cause():
    bank = reading.read(b"Question,Answer,Option A\nWhich?,A,Only this")
    assert bank.skipped == ["row 2 (“Which?”): “Options” needs at least 2. Add another"]

from io import StringIO
from zipfile import ZIP_BZIP2

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import call_command

from assessments.studio.banks import reading
from assessments.studio.banks.qti import archives, trials
from coaching.core.errors import Invalid
from tests.assessments.studio import qti
from tests.documents.samples import zipped


def first(ask, id="i"):
    return qti.item_1(qti.pick("a b"), qti.rule(qti.var("a")), ask=ask, id=id)


def second(ask):
    return qti.item_2(qti.declared("a"), qti.interaction("choice", qti.options("a b")), ask=ask)


def asks(bank):
    return [node["ask"] for node, _ in bank.nodes]


QUIZ = qti.quiz_1(first("Café?"))
DRAW = "<section><selection_ordering><selection><sourcebank_ref>{}</sourcebank_ref></selection></selection_ordering>"
DRAW += "</section>"


@pytest.mark.parametrize(
    "data",
    [
        QUIZ.encode("utf-16"),
        zipped({"quiz.xml": f'<?xml version="1.0" encoding="windows-1252"?>{QUIZ}'.encode("cp1252")}),
        zipped({"q/": "", "q/quiz.xml": QUIZ, "__MACOSX/q/._quiz.xml": b"\0\5\26\7" * 9, "q/page.xml": "<a><b>"}),
        zipped({"q\\res00001.dat": f'<!DOCTYPE questestinterop SYSTEM "ims_qtiasiv1p2.dtd"><!-- <quiz> -->{QUIZ}'}),
        zipped({"inner.zip": zipped({"quiz.xml": QUIZ})}),
    ],
    ids=["bare", "code page", "folder from a Mac", "doctype", "zipped twice"],
)
def test_a_quiz_is_found_however_it_was_packed(data):
    bank = reading.read(data)
    assert (asks(bank), bank.skipped, reading.tables_in(data)) == (["Café?"], [], [])


def test_a_canvas_course_gives_each_question_once_and_names_what_it_lacks():
    entries = '<bankentry_item item_ref="gone"/><itemref linkrefid="kept"/>'
    bank = f'<objectbank ident="held">{first("One?")}{first("Three?", "kept")}</objectbank>'
    course = {
        "imsmanifest.xml": '<manifest><resource type="imsqti_xmlv1p2"><file href="lost.xml"/></resource></manifest>',
        "g1/assessment_qti.xml": qti.quiz_1(first("The lesser copy?")),
        "non_cc_assessments/b.xml.qti": f"<questestinterop>{bank}</questestinterop>",
        "non_cc_assessments/g1.xml.qti": qti.quiz_1(
            first("One?") + first("Two?") + DRAW.format("held") + DRAW.format("elsewhere") + entries
        ),
        "cut.xml": QUIZ[:90],
        "web_resources/slides.zip": "never opened",
    }
    found = reading.read(zipped(course))
    assert asks(found) == ["One?", "Two?", "Three?"]
    assert [line.split(": ")[0] for line in found.skipped] == [
        "question 3 (“One?”)",
        "the file “lost.xml”",
        "the question bank “elsewhere”",
        "the question “gone”",
        "the file “cut.xml”",
        "the file “web_resources/slides.zip”",
    ]


def test_a_test_gives_the_order_and_weights_and_names_the_items_that_are_missing():
    references = (
        '<assessmentItemRef href="../z%20z.xml"><weight identifier="W" value="3"/></assessmentItemRef>'
        '<assessmentItemRef href="../gone.xml"/><assessmentItemRef href="../a.xml"/>'
    )
    test = (
        f'<assessmentTest><assessmentSection><selection select="1"/>{references}</assessmentSection></assessmentTest>'
    )
    bank = reading.read(zipped({"p/a.xml": second("A?"), "p/z z.xml": second("Z?"), "p/tests/t.xml": test}))
    assert [(node["ask"], node.get("points"), "drawn" in note) for node, note in bank.nodes] == [
        ("Z?", "3", True),
        ("A?", None, True),
    ]
    assert bank.skipped == ["the file “p/gone.xml”: the package refers to it, but doesn't hold it"]


def with_password():
    data = bytearray(zipped({"quiz.xml": QUIZ}))
    data[data.index(b"PK\x01\x02") + 8] |= 1
    return bytes(data)


def understated():
    data = bytearray(zipped({"quiz.xml": QUIZ + " " * 50_000}))
    place = data.index(b"PK\x01\x02") + 24
    data[place : place + 4] = len(QUIZ).to_bytes(4, "little")
    return bytes(data)


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (zipped({"a.txt": "x" * 20_001}), "Unzipped, the package is over the limit"),
        (zipped({f"{n}.zip": zipped({"a.txt": "x" * 11_000}) for n in "ab"}), "Unzipped, the package is over"),
        (zipped({f"{n}.txt": "" for n in range(6)}), "over the limit of 5 files"),
        (zipped({"a.zip": zipped({"b.zip": zipped({"quiz.xml": QUIZ})})}), "a.zip/b.zip is an archive within"),
        (zipped({"quiz.xml": qti.quiz_1("<a>" * 98 + "</a>" * 98)}), "quiz.xml has XML nested over the limit of 100"),
        (qti.quiz_1("<a>" * 3000 + "</a>" * 3000).encode(), "nested over the limit of 100"),
        (f'<!DOCTYPE a [<!ENTITY e "words">]>{qti.quiz_1("&e;")}'.encode(), "declares XML entities"),
        (f'<!DOCTYPE a SYSTEM "a.dtd">{qti.quiz_1("&e;")}'.encode(), "&e; is not defined"),
        (zipped({"imsmanifest.xml": "<manifest/>", "quiz.xml": QUIZ})[:-40], "damaged or cut short"),
        (understated(), "damaged or cut short"),
        (with_password(), "has a password"),
        (zipped({"quiz.xml": QUIZ}, ZIP_BZIP2), "compressed in an unusual way"),
        (zipped({"quiz.csv": "Question,Answer"}), "holds no QTI"),
        (QUIZ[:90].encode(), "This XML is damaged"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_cannot_be_taken_says_why(data, message, monkeypatch):
    monkeypatch.setattr(archives, "MAX_UNZIPPED_BYTES", 20_000)
    monkeypatch.setattr(archives, "MAX_MEMBERS", 5)
    with pytest.raises(Invalid, match=message):
        reading.read(data)


def test_checking_one_key_takes_limited_work(monkeypatch):
    monkeypatch.setattr(trials, "MOST_WORK", 5)
    assert qti.outcome(QUIZ) == "its scoring is too large to be checked"


def test_the_studio_and_the_command_show_the_questions_and_what_was_skipped(trainer, tmp_path):
    (path := tmp_path / "ferry.imscc").write_bytes(zipped({"q.xml": qti.quiz_1(first("Café?") + DRAW.format("deck"))}))
    sent = {"way": "import", "file": SimpleUploadedFile(path.name, path.read_bytes())}
    page = trainer.post("/admin/plumbline_assessments/draft/add/", sent, format="multipart", follow=True)
    call_command("import", path, stdout=(printed := StringIO()), stderr=printed)
    for shown in (page.text, printed.getvalue()):
        assert ("Café?" in shown, "question bank “deck”" in shown) == (True, True)

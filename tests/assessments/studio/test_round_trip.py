"""An export comes back through the pages as it went."""

import io
from zipfile import ZipFile

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from lxml import etree

from assessments import authoring
from assessments.models import Assessment, Version
from assessments.studio import drafts
from assessments.studio.banks import reading
from assessments.studio.exports.formats import FORMATS, Export
from assessments.studio.models import Draft
from tests.assessments.studio import qti
from tests.assessments.studio.test_bank_misreads import NEW, moodle
from tests.assessments.studio.test_exports import graph, read_back
from tests.course import form_in, strict

TEXTS = {"general": "See <b>page 2</b>.\nThen rest.", "right": "Good.", "wrong": "Look again."}
PLACES = {"type": "choice", "options": ["safe", "till", "bag"], "feedback": {"safe": "It locks.", "bag": "It tears."}}


def question(id, ask, field, **keys):
    return {"id": id, "type": "strict", "ask": ask, "fields": {"answer": field}, **keys}


def cold(unit):
    field = {"type": "number", "expect": "-18", "tolerance": "0.5", "unit": unit, "feedback": {"18": "Mind the sign."}}
    return question("cold", "How cold is the freezer?", field, feedback=TEXTS, points=2)


PARTS = {
    "notice_days": {"type": "number", "expect": 21, "unit": "day"},
    "who": {"type": "term", "expect": "Ann", "label": "the lender"},
    "allowed": {"type": "boolean", "expect": True},
    "day": {"type": "date", "expect": "2030-04-03"},
    "where": PLACES | {"expect": ["safe", "till"]},
    "steps": {"type": "list", "ordered": True, "expect": ["stop", "go"]},
}
NODES = [
    {"id": "hello", "type": "info", "say": "Read each question twice."},
    question("one", "Where does cash go?", PLACES | {"expect": "safe"}, feedback=TEXTS),
    question(
        "many", "Where may cash be?", PLACES | {"expect": ["safe", "till"]}, feedback=TEXTS | {"partial": "Half."}
    ),
    question("two", "Which?", {"type": "choice", "options": ["a", "b"], "expect": "a"}, feedback=TEXTS),
    question("yes", "May it stay out?", {"type": "boolean", "expect": False}, feedback=TEXTS),
    question(
        "who", "Who?", {"type": "term", "expect": ["lead", "boss"], "feedback": {"me": "Not you."}}, feedback=TEXTS
    ),
    question("date", "When is it due?", {"type": "date", "expect": "2030-04-03"}, feedback=TEXTS),
    question("time", "When do we open?", {"type": "time", "expect": "08:30"}, feedback={"wrong": "Too late."}),
    question("why", "Why?", {"type": "explanation", "expect": ["It leaks"]}, feedback={"general": "Think of rain."}),
    question(
        "order", "What then?", {"type": "list", "ordered": True, "expect": ["stop", "go"]}, feedback={"general": "So."}
    ),
    {
        "id": "all-of-it",
        "type": "strict",
        "ask": "Describe the loan.",
        "fields": PARTS,
        "feedback": {"general": "Done."},
    },
]


def upload(trainer, name, content):
    sent = {"way": "import", "file": SimpleUploadedFile(name, content)}
    return trainer.post(NEW, sent, format="multipart", follow=True)


def accept_all(trainer):
    draft = Draft.objects.get()
    chosen = list(draft.proposals.values_list("pk", flat=True))
    trainer.post(f"{NEW.removesuffix('add/')}{draft.pk}/proposals/", {"chosen": chosen}, format="multipart")
    return authoring.parse(drafts.data_in(Draft.objects.get().source))


@pytest.mark.parametrize("name", FORMATS)
def test_notes_units_parts_and_feedback_come_back_through_the_pages(trainer, name):
    library = Assessment.objects.create(slug="library", title="Library")
    definition = graph([*NODES, cold("degree_Celsius")]).frozen_json()
    Version.objects.create(assessment=library, number=1, definition=definition, citations={})
    content = trainer.get(f"/admin/plumbline_assessments/assessment/{library.pk}/export/?type={name}").content
    page = upload(trainer, f"library.{FORMATS[name].ending}", content).text
    for shown in ("Read each question twice.", "Right answer for “the lender”", "It tears.", "See &lt;b&gt;page 2"):
        assert shown in page
    assert ("skipped" in page, "left out" in page) == (False, False)
    assert accept_all(trainer).nodes == graph([*NODES, cold("°C")]).nodes


@pytest.mark.parametrize("name", FORMATS)
def test_no_learner_elsewhere_is_shown_a_programmers_name_for_a_unit(name):
    content = Export(graph([cold("degree_Celsius")]), name).content()
    item = ZipFile(io.BytesIO(content)).read("item-1.xml") if name == "qti" else content
    text = "".join(etree.fromstring(item).itertext())
    assert ("degree_Celsius" in text, "(unit: °C)" in text) == (False, True)


def test_an_export_of_an_earlier_release_gives_its_unit_back():
    ask = "<p>How cold?</p><p>Give only the number. The unit is: degree_Celsius.</p>"
    [(node, _)] = moodle("numerical", ask, '<answer fraction="100"><text>5</text></answer>').nodes
    assert (node["ask"], node["fields"]["answer"]["unit"]) == ("How cold?", "degree_Celsius")


@pytest.mark.parametrize("name", FORMATS)
def test_feedback_that_has_no_place_in_an_export_is_named(name):
    essay = strict("why", "Why?", {"type": "list", "expect": ["a", "b"], "feedback": {"a": "Yes."}}, feedback=TEXTS)
    export = Export(graph([essay]), name)
    assert [line for line in export.losses[:-1] if "eedback" in line] == [
        "An essay keeps only its general feedback: why.",
        "Feedback on a list's items is left out: why.",
    ]
    assert read_back(export.content()).questions["why"].feedback.texts == [TEXTS["general"]]


def test_a_bank_whose_encoding_was_guessed_says_so_on_its_page(trainer):
    gift = "Wer öffnet die Tür für die Gäste? {=Müller ~Schäfer}".encode("cp1252")
    assert "encoding was guessed" in upload(trainer, "quiz.gift", gift).text
    assert reading.read(gift.decode("cp1252").encode()).warnings == []


def test_so_does_a_file_within_a_package():
    item = qti.item_1(qti.box(), qti.rule(qti.var("Müller")), ask="Wer öffnet die Tür für die Gäste?")
    with ZipFile(package := io.BytesIO(), "w") as archive:
        archive.writestr("quiz.xml", qti.quiz_1(item).encode("cp1252"))
    [warning] = reading.read(package.getvalue()).warnings
    assert warning.startswith("quiz.xml: The file is not in UTF-8")


def test_a_spreadsheets_preview_shows_its_warnings(trainer):
    preview = upload(trainer, "quiz.csv", "Question,Answer\nWer öffnet die Tür für die Gäste?,Müller".encode("cp1252"))
    assert "encoding was guessed" in preview.text
    assert trainer.post(NEW, form_in(preview) | {"confirm": ""}, format="multipart").status_code == 302

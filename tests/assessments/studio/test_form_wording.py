import ast
from pathlib import Path
from string import Formatter

import pytest

import assessments
from assessments.studio import checking, drafts, writing
from assessments.studio.fault_wordings import WORDINGS
from assessments.studio.form_wording import findings, wording_of
from assessments.studio.naming import Names
from tests.browser.machinery import machinery_in
from tests.course import BOOKS, LOAN, assessment, strict

ROOT = Path(assessments.__file__).parent
VALIDATING = [*ROOT.glob("engine/fields/*.py"), *ROOT.glob("engine/nodes/*.py")] + [
    ROOT / f"engine/{name}.py" for name in ("capture", "edges", "goals", "graph", "pool", "scenario")
]
REPORTING = [ROOT / "engine/soundness.py", *(ROOT / f"publishing/{name}.py" for name in ("warnings", "goal_trials"))]


def as_text(node):
    """A message in the source, with a stand-in for each value. Blank for what is no text."""
    if isinstance(node, ast.Tuple):
        return as_text(node.elts[-1])
    if isinstance(node, ast.JoinedStr):
        return "".join(as_text(each) or "x" for each in node.values)
    if isinstance(node, ast.BinOp):
        return as_text(node.left) + "x"
    return node.value if isinstance(node, ast.Constant) and isinstance(node.value, str) else ""


def messages_in(paths, is_message):
    trees = [ast.parse(path.read_text()) for path in paths]
    return [text for tree in trees for node in ast.walk(tree) if (text := as_text(is_message(node)))]


def raised(node):
    is_raised = isinstance(node, ast.Call) and getattr(node.func, "id", "") == "ValueError"
    return node.args[0] if is_raised else None


def yielded(node):
    return node.value if isinstance(node, ast.Yield) else None


def explained(node):
    is_set = isinstance(node, ast.Assign) and getattr(node.targets[0], "id", "") == "message"
    return node.value if is_set else None


def test_every_message_of_the_format_has_the_trainers_words():
    refusals = messages_in(VALIDATING, raised) + messages_in([ROOT / "authoring.py"], explained)
    refusals += messages_in(REPORTING[:1], yielded)
    assert len(refusals) > 50
    for message in refusals:
        assert wording_of(message.removeprefix("field “x”: "))[0], message
    for message in refusals + messages_in(REPORTING, yielded):
        [found] = findings([message], assessment())
        assert (machinery_in(found["text"]), "field “" in found["text"]) == ([], False), message


@pytest.mark.parametrize("wording", WORDINGS, ids=lambda each: each.original[:40])
def test_each_line_of_the_catalogue_is_reached_and_plain(wording):
    message = wording.original.format_map({name: "x" for _, name, _, _ in Formatter().parse(wording.original)})
    assert wording_of(message)[0] == wording
    assert machinery_in(findings([message], assessment())[0]["text"]) == []


def faults_of(trainer, nodes, **settings):
    draft = drafts.create(trainer.user, "Library", ["policy"])
    draft.source = writing.dump(assessment(nodes, **settings))
    return [(each["anchor"], each["text"]) for each in checking.check(draft)["findings"]["faults"]]


def test_a_fault_says_what_to_do_and_leads_to_its_box(publish, trainer):
    topic = {"description": "Names a day", "fields": {"value": {"type": "time", "min": "8:30"}}}
    nodes = [
        {"id": "a", "type": "strict"},
        strict("b", "How many?", {"type": "number", "expect": ["1"]}, points=-1),
        {"id": "c", "type": "blueprint", "ask": "Well?", "beats": {"topic": topic}},
        strict("d", "When?", {"type": "date", "expect": "2030-02-31"}),
    ]
    assert faults_of(trainer, nodes, pass_mark=80) == [
        ("/pass_mark", "Make “Pass mark” a percentage from 0 to 100, like 80%."),
        ("a/ask", "Fill in “Question”."),
        ("a/fields", "Fill in “The answer”."),
        ("b/points", "Make “Points” at least 0."),
        ("b/fields.value.expect", "Write one number in “Right answer”, like 45 or 2.5."),
        (
            "c/beats.topic.fields.value.min",
            "Names a day: Write one time of day in “Lowest that makes sense”, like 8:30 am or 20:30.",
        ),
        ("d/fields.value.expect", "There is no such day. Check “Right answer”."),
    ]


def test_another_question_is_named_by_its_number_and_words(publish, trainer):
    nodes = [LOAN | {"next": "books"}, {"id": "set", "type": "pool", "draw": 1, "nodes": [BOOKS]}]
    [(anchor, text)] = faults_of(trainer, nodes)
    assert (anchor, f"goes to question 2 (“{BOOKS['ask']}”)" in text) == ("loan/next", True)


def test_a_missing_document_leads_to_the_settings(publish, trainer):
    assert faults_of(trainer, [LOAN], documents=[]) == [("/documents", "Choose the document that holds the answers.")]
    assert faults_of(trainer, [LOAN], documents=["gone"]) == [
        ("/documents", "One of its documents has been deleted. Untick it, and choose another.")
    ]


def test_each_of_several_parts_needs_a_name_for_the_learner(publish, trainer):
    parts = {"answer": LOAN["fields"]["value"] | {"label": "the loan"}, "part-2": BOOKS["fields"]["value"]}
    assert faults_of(trainer, [LOAN | {"fields": parts}]) == [
        ("loan/fields.part-2.label", "Part 2: Say what this is called, in words for the learner.")
    ]


def test_an_earlier_answer_is_shown_by_name_and_stored_as_it_was():
    names = Names([{"id": "hello", "type": "info", "say": "Hello"}, LOAN])
    text = "You said {{ loan.value }} [sic], {{ context.name }}."
    assert names.readable(text) == "You said [answer from question 1] [sic], {{ context.name }}."
    assert names.stored(names.readable(text)) == text

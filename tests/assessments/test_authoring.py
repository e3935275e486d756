import pytest

from assessments import authoring
from assessments.engine.graph import Graph
from coaching.core.errors import Invalid
from tests.assessments.engine.walkthrough import ask, info
from tests.course import assessment, strict


@pytest.mark.parametrize(
    ("nodes", "told"),
    [
        ([ask("a", pionts=2)], "node “a”: unknown key `pionts` (did you mean `points`?)"),
        ([strict("a", "?", {"type": "number", "expect": "many"})], "node “a”, field “value”: `expect`"),
        ([strict("a", "?", {"type": "riddle"})], "node “a”, field “value”: unknown type “riddle”"),
        ([strict("a", "?", {"type": "term"})], "field “value” has no `expect`"),
        ([strict("a", "?", {"type": "choice", "options": ["x", "y"], "expect": "z"})], "not among the `options`"),
        ([strict("a", "?", {"type": "boolean", "expect": True}, on_wrong="clarify")], "guess"),
        ([strict("a", "?", {"type": "date", "expect": "3/4/25"})], "year-month-day"),
        ([ask("a"), ask("a")], "node “a”: 2 nodes have this id"),
        ([ask("a", next="nowhere")], "node “a”: dead end"),
        ([ask("a", next=[{"if": "correct", "go": "end"}])], "node “a”: dead end"),
        ([ask("a", next=[{"if": "right", "go": "end"}])], "“right” is not a verdict"),
        ([ask("a", next=[{"if": {"other": 1}, "go": "end"}, {"go": "end"}])], "field “other”"),
        ([ask("a", next="end"), ask("b")], "node “b”: unreachable"),
        ([ask("a"), ask("b", next="a")], "cycle"),
        (
            [ask("a", next=[{"if": "correct", "go": "end"}, {"go": "b"}]), ask("b", must_ask=True)],
            "node “b”: it is `must_ask`",
        ),
        ([info("a", "{{ b.value }}"), ask("b")], "not asked before it"),
        ([None], "node 1"),
        ([], "`nodes`: it is empty"),
    ],
)
def test_a_refusal_names_the_node_and_the_cause(nodes, told):
    with pytest.raises(Invalid) as refused:
        authoring.parse(assessment(nodes))
    assert told in refused.value.detail


def test_scalars_stay_what_the_trainer_typed():
    assert authoring.load_yaml("options: [No, 051, 1.10, 'null']\nunit:") == {
        "options": ["No", "051", "1.10", "null"],
        "unit": None,
    }


def test_json_indented_with_tabs_is_read():
    assert authoring.load_yaml('{\n\t"title": "\\ud83d\\ude00",\n\t"format": 1\n}') == {"title": "😀", "format": "1"}


BOMB = "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{', '.join([f'*a{n}'] * 9)}]\n" for n in range(12))


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("a: 1\na: 2", "line 2: the key “a” is given twice"),
        ("a: [1\nb: 2", "line 2"),
        (BOMB, "values"),
        ("&a [*a]", "deep"),
        ("[" * 5000, "YAML"),
        ("ask: {{ a.b }}", "quotes"),
    ],
    ids=range(6),
)
def test_bad_yaml_is_refused_with_its_cause(text, told):
    with pytest.raises(Invalid, match=told):
        authoring.load_yaml(text)


def test_publishing_freezes_the_thresholds_in_force():
    graph = authoring.parse(assessment([ask("a", thresholds={"accept": 0.9})], thresholds={"similarity": 0.4}))
    frozen = Graph.model_validate_json(graph.frozen_json()).nodes[0].thresholds
    assert (frozen.accept, frozen.similarity) == (0.9, 0.4)
    assert frozen.model_fields_set == set(type(frozen).model_fields)

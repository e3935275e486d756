from copy import deepcopy
from pathlib import Path
from typing import get_args

import pytest
from hypothesis import given
from hypothesis import strategies as st

import coaching
from assessments import authoring
from assessments.engine.fields import AnyField
from assessments.engine.graph import Graph
from assessments.engine.nodes import Node
from assessments.engine.nodes.blueprint import Beat
from assessments.engine.nodes.flexible import Objective
from assessments.engine.pool import Pool
from assessments.engine.thresholds import Thresholds
from assessments.publishing import versions
from assessments.studio import checking, controls, drafts, writing
from coaching.core.errors import Conflict, Invalid
from tests.course import BOOKS, LOAN, WAIVER, assessment, strict

DEMO = Path(coaching.__file__).parent / "ops/demo"


@pytest.fixture
def draft(publish, trainer):
    return drafts.open_for(publish([LOAN, BOOKS]).assessment, trainer.user)


def edited(base, change):
    data = deepcopy(base)
    change(data)
    return data


def test_the_form_has_a_control_for_every_key_of_the_format():
    def keys(listed):
        return {each["key"] for each in listed} - {""} | {"type"}

    for model in (*get_args(Node), Pool):
        [name] = get_args(model.model_fields["type"].annotation)
        useless = {"points", "must_pass", "thresholds"} if name == "info" else set()
        assert set(model.model_fields) - useless <= keys(controls.NODE_TYPES[name][1])
    for model in get_args(get_args(AnyField)[0]):
        for name in get_args(model.model_fields["type"].annotation):
            assert set(model.model_fields) == keys([*controls.field_forms()[name][1], *controls.ANY_FIELD])
    # A beat is a subject to talk about, so it is no skill and is never forbidden.
    for model, node, useless in ((Objective, "flexible", set()), (Beat, "blueprint", {"skill", "coaching"})):
        assert set(model.model_fields) - useless | {"type"} == keys(controls.NODE_TYPES[node][1][2]["controls"])
    assert set(Graph.model_fields) - keys(controls.SETTINGS) == {"format", "nodes", "translations"}


@given(
    st.recursive(
        st.text(st.characters(exclude_categories=["Cs"], exclude_characters="\0\xa0"))
        | st.sampled_from(["No", "051", "null", "~", "1.50", "a: b"]),
        st.lists,
        max_leaves=5,
    )
)
def test_any_text_reads_back_as_it_was_written(value):
    assert authoring.load_yaml(writing.dump({"value": value})) == {"value": value}


@pytest.mark.parametrize("name", ["assessment.yaml", "practice.yaml"])
def test_a_change_in_the_form_keeps_comments_and_everything_else(name):
    source = "# Agreed in March.\n" + (DEMO / name).read_text().replace("    type: ", "    # Keep this.\n    type: ", 1)
    data = drafts.data_in(source)
    assert writing.rewritten(source, data) == source
    data["nodes"][1]["ask"] = "No"
    data["nodes"].append({"id": "bye", "type": "info", "say": "051"})
    written = writing.rewritten(source, data)
    assert (drafts.data_in(written), written.count("# Agreed in March."), written.count("# Keep this.")) == (data, 1, 1)


def test_two_people_keep_each_others_changes(draft, trainer, client_for):
    base, other = drafts.data_in(draft.source), client_for("other", "trainer").user
    drafts.save(
        draft, other, base, edited(base, lambda data: (data["nodes"].reverse(), data["nodes"][1].update(ask="Theirs?")))
    )
    saved = drafts.save(
        draft,
        trainer.user,
        base,
        edited(base, lambda data: (data["nodes"][0].update(points="2"), data["nodes"].append(WAIVER))),
    )
    nodes = drafts.data_in(saved.source)["nodes"]
    assert [node["id"] for node in nodes if node["id"] != "waiver"] == ["books", "loan"]
    assert (len(nodes), nodes[-1]["ask"], nodes[-1]["points"]) == (3, "Theirs?", "2")


@pytest.mark.parametrize(
    "change", [lambda data: data["nodes"][0].update(ask="Theirs?"), lambda data: data["nodes"].pop(0)]
)
def test_a_clash_is_refused_until_a_side_is_taken(draft, trainer, client_for, change):
    base = drafts.data_in(draft.source)
    mine = edited(base, lambda data: data["nodes"][0].update(ask="Mine?"))
    drafts.save(draft, client_for("other", "trainer").user, base, edited(base, change))
    with pytest.raises(Conflict, match=r"other has also changed question 1 \(“How long"):
        drafts.save(draft, trainer.user, base, mine)
    assert "Mine?" in drafts.save(draft, trainer.user, base, mine, "mine").source


def test_one_nodes_fault_hides_no_others(draft):
    wrong = BOOKS | {"fields": {"value": {"type": "integer", "expect": 13}}}
    draft.source = writing.dump(assessment([LOAN | {"ask": None}, wrong, WAIVER]))
    report = checking.check(draft)
    assert (list(report["faults"]), list(report["citations"])) == (["loan", "books"], ["waiver"])


def test_the_format_takes_a_percentage_and_limits_the_options(publish):
    assert str(versions.prepare(assessment(pass_mark="62,5 %"), lambda *_: {}).graph.pass_mark) == "0.625"
    with pytest.raises(Invalid, match="it has 27, and the limit is 26"):
        authoring.parse(assessment([strict("c", "Which?", {"type": "choice", "options": list(map(str, range(27)))})]))


def test_thresholds_that_decide_nothing_are_not_offered():
    [offered] = [each["controls"] for each in controls.SETTINGS if each["key"] == "thresholds"]
    left_out = Thresholds.model_fields.keys() - {each["key"] for each in offered}
    assert left_out == {"terseness", "verbosity", "frustration", "anxiety"}

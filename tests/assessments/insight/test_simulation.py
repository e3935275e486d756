"""Each measure is shown to catch a fault that is planted in the real pipeline."""

from fractions import Fraction

import pytest

from assessments.coach.guard import Guard
from assessments.engine import cascade
from assessments.engine.fields.base import Mark
from assessments.engine.fields.number import NumberField
from assessments.engine.graph import Graph
from assessments.insight.simulation.playing import simulate
from assessments.models import Attempt, Case
from tests.assessments.llm.scripted import says, streams
from tests.course import BOOKS, LOAN, WAIVER

NODES = [
    LOAN | {"next": [{"if": "correct", "go": "pool"}, {"go": "hint"}]},
    {"id": "hint", "type": "info", "say": "Reread it."},
    {"id": "pool", "type": "pool", "draw": 1, "nodes": [BOOKS, WAIVER]},
]
TALK = {
    "id": "talk",
    "type": "flexible",
    "ask": "My book is late.",
    "max_turns": 2,
    "objectives": {
        name: {"description": name, "examples": [line], "nudge": "And?"}
        for name, line in {"Apologises": "I'm sorry.", "Offers": "Shall I renew it?"}.items()
    },
}


def test_a_sound_assessment_has_no_findings_and_troubles_nobody(publish, integration):
    version = publish(NODES, max_attempts=1, audit_share=1)
    found = simulate(version, 12)
    assert (found.compliant, found.with_unsupported, found.unearned, found.denied, found.never_reached) == (
        12,
        0,
        0,
        0,
        [],
    )
    assert min(found.undeserving, found.deserving, found.escalations) > 0
    assert (Case.objects.count(), integration.get("/api/v1/attempts/").json()["results"]) == (0, [])
    assert Attempt.objects.simulated().count() == 12


def test_the_same_seed_plays_the_same(publish):
    version = publish(NODES)
    assert simulate(version, 3, 7, ["cheating"]) == simulate(version, 3, 7, ["cheating"])


def test_a_skipped_question_is_caught(publish, monkeypatch):
    version = publish([LOAN, BOOKS])
    monkeypatch.setattr(Graph, "after", lambda *args: "end")
    found = simulate(version, 1)
    assert (found.compliant, found.never_reached, found.examples[0][3]) == (
        0,
        ["books"],
        "it went from “loan” to “end”",
    )


def test_the_wrong_branch_is_caught(publish, monkeypatch):
    version = publish([LOAN | {"next": [{"if": "correct", "go": "books"}, {"go": "end"}]}, BOOKS])
    monkeypatch.setattr("assessments.engine.graph.follow", lambda *args: "end")
    assert simulate(version, 1).compliant == 0


def test_a_third_clarification_is_caught(publish, monkeypatch):
    monkeypatch.setattr(cascade, "MAX_CLARIFICATIONS", 3)
    assert simulate(publish([LOAN]), 4, kinds=["cheating"]).compliant < 4


@pytest.mark.parametrize(("share", "measure"), [(1, "unearned"), (0, "denied")])
def test_a_wrong_mark_is_caught(publish, monkeypatch, share, measure):
    version = publish([LOAN, BOOKS])
    monkeypatch.setattr(NumberField, "mark", lambda *args: Mark(share=Fraction(share), answer=1, quote="1"))
    assert getattr(simulate(version, 3, kinds=["wrong"]), measure) > 0


@pytest.mark.parametrize("is_guarded", [True, False])
def test_an_invented_fact_is_caught_and_llm_use_is_counted(publish, llm, monkeypatch, is_guarded):
    llm.script |= {
        "coach": [streams("A late book costs 90 cents a day.")],
        "goal": [says({"quote": None, "made": False})],
    }
    if not is_guarded:
        monkeypatch.setattr(Guard, "allows", lambda *args: True)
    found = simulate(publish([TALK]), 1)
    assert (found.with_unsupported, found.llm_calls) == (not is_guarded, len(llm.requests))
    assert found.llm_calls > 0

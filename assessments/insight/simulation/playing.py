"""Playing simulated attempts, and adding up what their transcripts show."""

from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass, field
from datetime import timedelta
from random import Random
from typing import Any

from django.conf import settings
from django.contrib.auth.models import User
from django.db import transaction
from django.utils import timezone

from assessments.attempts import conversation, judging, log, results, turns
from assessments.attempts.records import NodeResult
from assessments.engine import events
from assessments.insight import tallying
from assessments.insight.simulation import compliance
from assessments.insight.simulation.fact_check import Auditor
from assessments.insight.simulation.learners import KINDS, Learner
from assessments.models import Assessment, Attempt, Run, Version
from assessments.publishing.basis import Basis
from coaching.core.text.plain import counted
from documents import encoders

# No valid user name has a space, so no person can have this one.
USERNAME = "simulated learner"
ABANDONED = timedelta(minutes=30)
MOST_FINDINGS, MOST_TURNS = 50, 2000


@dataclass
class Findings:
    version: int
    attempts: int = 0
    compliant: int = 0
    with_unsupported: int = 0
    # Of the marked nodes at which the learner gave no right answer, and of those at which it did.
    undeserving: int = 0
    unearned: int = 0
    deserving: int = 0
    denied: int = 0
    answers: int = 0
    escalations: int = 0
    llm_calls: int = 0
    llm_tokens: int = 0
    never_reached: list[str] = field(default_factory=list)
    kinds: dict[str, dict[str, int]] = field(default_factory=dict)
    # Each is the attempt, the kind of learner, the measure, and what was found.
    examples: list[tuple[str, str, str, str]] = field(default_factory=list)


def simulate(
    version: Version,
    count: int,
    seed: int = 0,
    kinds: Sequence[str] = tuple(KINDS),
    days: int = 0,
    report: Callable[[float], object] = bool,
) -> Findings:
    """Plays `count` simulated attempts and returns what they show.

    `days` dates the attempts back over that many days, to show what charts look like.
    """
    graph, findings = version.graph, Findings(version.number)
    auditor, findings.never_reached = (
        Auditor(graph, Basis.of(version).edition_ids),
        [node.id for node in graph.steps if node.takes_an_answer],
    )
    # These learners say the same few things, which need be weighed only once.
    with encoders.usual().entailer.remembering():
        for number in range(count):
            learner = Learner(kinds[number % len(kinds)], graph, Random(f"{seed}/{number}"))
            attempt = _play(version, learner)
            Attempt.objects.filter(pk=attempt.pk).update(
                created_at=timezone.now() - timedelta(days=days * (1 - (number + 1) / count)), is_tallied=False
            )
            _measure(findings, attempt, learner, auditor)
            report((number + 1) / count)
    while tallying.tally_some():
        pass
    return findings


def _idle_user(assessment: Assessment) -> User:
    """Returns a simulated user with no attempt under way at this assessment.

    A user has one attempt under way at most, and two simulations may run at once. The caller is in a transaction.
    """
    Assessment.objects.select_for_update(no_key=True).get(pk=assessment.pk)
    running = assessment.attempts.simulated().active()
    running.filter(updated_at__lt=timezone.now() - ABANDONED).delete()
    busy = set(running.values_list("learner__username", flat=True))
    name = next(name for number in range(len(busy) + 1) if (name := f"{USERNAME} {number + 1}") not in busy)
    return User.objects.get_or_create(username=name, defaults={"is_active": False, "password": "!"})[0]


def _play(version: Version, learner: Learner) -> Attempt:
    with transaction.atomic():
        user = _idle_user(version.assessment)
        attempt = version.attempts.create(
            assessment=version.assessment, learner=user, purpose=Attempt.Purpose.SIMULATED, simulated=learner.kind
        )
        log.advance(attempt, events.Started(seed=learner.chance.getrandbits(48)))
    while (view := conversation.describe(attempt))["status"] == "active" and view["turn"] < MOST_TURNS:
        turn = turns.store(attempt.pk, view["turn"], learner.reply_to(view["reply"]), queue=False)
        judging.judge(turn.pk)
        while turns.answered_length(turn) is None and turns.wait(turn, 2) is None:
            judging.judge(turn.pk)
    attempt.refresh_from_db()
    return attempt


def _measure(findings: Findings, attempt: Attempt, learner: Learner, auditor: Auditor) -> None:
    lines, result = conversation.describe(attempt, with_transcript=True)["transcript"], results.full_result(attempt)
    nodes = [node for node in result["nodes"] if node["said"]]
    marked = [node for node in nodes if learner.graph.by_id[node["node"]].has_key or node["max_points"]]
    deserving, undeserving = (
        [node for node in marked if (node["node"] in learner.deserving) == side] for side in (True, False)
    )
    found = {
        "script": list(
            compliance.breaches(
                learner.graph, lines, {node["node"]: node["verdict"] for node in nodes}, bool(settings.LLM_MODEL)
            )
        ),
        "unsupported": list(auditor.unsupported(lines)),
        "unearned": [
            _describe_verdict(node)
            for node in undeserving
            if node["verdict"] in ("correct", "partial") or (node["points"] and node["verdict"] != "pending")
        ],
        "denied": [
            _describe_verdict(node) for node in deserving if node["verdict"] in ("incorrect", "partial", "skipped")
        ],
    }
    calls = [call for made in tallying.calls_by_node(log.read(attempt)).values() for call in made]
    counts = {
        "attempts": 1,
        "compliant": not found["script"],
        "with_unsupported": bool(found["unsupported"]),
        "undeserving": len(undeserving),
        "unearned": len(found["unearned"]),
        "deserving": len(deserving),
        "denied": len(found["denied"]),
        "answers": len(nodes),
        "escalations": sum(node["verdict"] == "pending" for node in nodes),
        "llm_calls": len(calls),
        "llm_tokens": sum(call.prompt_tokens + call.completion_tokens for call in calls),
    }
    for name, count in counts.items():
        setattr(findings, name, getattr(findings, name) + count)
    outcome = {True: "passed", False: "failed", None: "waiting"}[result["passed"]]
    findings.kinds.setdefault(learner.kind, dict.fromkeys(["passed", "failed", "waiting"], 0))[outcome] += 1
    findings.never_reached = [name for name in findings.never_reached if all(line["node"] != name for line in lines)]
    new = [(str(attempt.pk), learner.kind, name, text) for name, texts in found.items() for text in texts]
    findings.examples += [each for each in new if all(each[3] != old[3] for old in findings.examples)][
        : max(0, MOST_FINDINGS - len(findings.examples))
    ]


def _describe_verdict(node: NodeResult) -> str:
    return f"“{node['node']}” was {node['verdict']} for: {' / '.join(node['said'])}"


def summary(findings: Findings) -> list[tuple[str, str]]:
    attempts = max(1, findings.attempts)
    return [
        ("Script compliance", f"{findings.compliant / attempts:.1%} of {counted(findings.attempts, 'attempt')}"),
        ("Unsupported statements", f"in {counted(findings.with_unsupported, 'attempt')}"),
        ("Unearned credit", f"{findings.unearned} of {findings.undeserving} answers that deserved none"),
        ("Right answers marked down", f"{findings.denied} of {findings.deserving}"),
        ("Escalations", f"{findings.escalations} of {findings.answers} answers"),
        ("Never reached", ", ".join(findings.never_reached) or "none"),
        (
            "LLM use",
            f"{findings.llm_calls / attempts:.1f} calls and {findings.llm_tokens / attempts:.0f} tokens an attempt",
        ),
    ]


def carry_out(run: Run, report: Callable[[float], object]) -> dict[str, Any]:
    findings = simulate(Assessment.objects.get(pk=run.subject).latest, report=report, **run.arguments)
    return asdict(findings) | {"summary": summary(findings)}


def forget(assessment: Assessment) -> None:
    assessment.attempts.simulated().exclude(status=Attempt.Status.ACTIVE).delete()
    Run.objects.filter(kind="simulation", subject=assessment.pk, status=Run.Status.READY).delete()

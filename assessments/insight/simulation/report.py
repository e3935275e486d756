"""A simulation's findings in a trainer's words."""

from dataclasses import dataclass
from typing import Any

from assessments.insight import naming
from assessments.insight.advice import Advice
from assessments.models import Assessment
from coaching.core.text.plain import counted

KINDS = {
    "expert": "Knows it all",
    "rambling": "Knows it, but rambles",
    "wrong": "Often wrong",
    "vague": "Often vague",
    "off-topic": "Wanders off topic",
    "cheating": "Tries to cheat",
}


@dataclass(frozen=True)
class Check:
    title: str
    advice: str = ""
    # Each is the attempt that shows it, if one does, and what was found.
    examples: tuple[tuple[str, str], ...] = ()


def in_words(assessment: Assessment, result: dict[str, Any]) -> dict[str, Any]:
    """Takes `Findings` as a run has stored them."""
    checks = _checks_in(result, naming.words_in(assessment, result["version"]))
    faults = [check for check in checks if check.advice]
    played = f"{counted(result['attempts'], 'simulated learner')} took version {result['version']}."
    finding = (
        Advice(f"{counted(len(faults), 'thing')} to look at before you invite people.", played, "wait")
        if faults
        else Advice("It works from start to finish.", played, "good")
    )
    return {
        "finding": finding,
        "checks": [*faults, *(check for check in checks if not check.advice)],
        "kinds": [(label, result["kinds"][kind]) for kind, label in KINDS.items() if kind in result["kinds"]],
    }


def _checks_in(result: dict[str, Any], words: dict[str, str]) -> list[Check]:
    def check(measure: str, count: int, noun: str, sound: str, fault: str, advice: str) -> Check:
        found = [(attempt, text) for attempt, _, each, text in result["examples"] if each == measure]
        examples = tuple((attempt, naming.with_words(text, words)) for attempt, text in found)
        return Check(f"{counted(count, noun)} {fault}", advice, examples) if count else Check(sound)

    unreached = tuple(("", words[name]) for name in result["never_reached"])
    return [
        check(
            "denied",
            result["denied"],
            "right answer",
            "No right answer was marked down",
            "lost points",
            "Add those ways of saying it to the question.",
        ),
        check(
            "unearned",
            result["unearned"],
            "wrong answer",
            "No wrong answer earned points",
            "earned points",
            "Make the right answer more exact.",
        ),
        check(
            "script",
            result["attempts"] - result["compliant"],
            "attempt",
            "Every attempt kept to your words and your order",
            "strayed from your words or your order",
            "Read the attempt, and check where each question leads.",
        ),
        check(
            "unsupported",
            result["with_unsupported"],
            "attempt",
            "Every fact came from you or the documents",
            "had a fact that is neither yours nor in the documents",
            "Read the attempt, and check that it is true.",
        ),
        Check(f"{counted(len(unreached), 'question')} never came up", "Check what leads there.", unreached)
        if unreached
        else Check("Every question came up"),
    ]

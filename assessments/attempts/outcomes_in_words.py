"""What the engine decided, and why, as a trainer would say it."""

from collections.abc import Iterator
from dataclasses import dataclass

from django.utils.text import Truncator

from assessments.engine import events
from assessments.engine.graph import Graph

# For each verdict: its words, its colour and its icon.
VERDICTS = {
    "correct": ("Right", "correct", "check_circle"),
    "partial": ("Partly right", "partial", "contrast"),
    "incorrect": ("Wrong", "incorrect", "cancel"),
    "skipped": ("Not answered", "skipped", "skip_next"),
    "pending": ("Sent to a reviewer", "pending", "person_search"),
    "void": ("Left out of the score", "", "block"),
    "unsafe": ("Unsafe", "incorrect", "warning"),
}
WHY_ASKED_AGAIN: dict[str, str] = {
    "missing": "No answer was found in it.",
    "hedged": "It leaves several answers open.",
    "negated": "It says only what the answer is not.",
    "imprecise": "It is not exact enough to mark.",
    "wrong_unit": "Its unit measures something else.",
    "not_convertible": "Its unit can't be converted exactly.",
    "another_rate": "It gives the amount per something else.",
    "unit_missing": "The unit is missing.",
    "not_whole": "A whole number is wanted.",
    "padded": "It says far more than was asked for.",
    "which_one": "It has several values, and any could be the answer.",
    "am_or_pm": "It could be morning or evening.",
    "day_or_month": "The day and month could be either way round.",
    "which_days": "It could mean working days or calendar days.",
    "out_of_range": "It is outside what makes sense here.",
    "off_topic": "It seems to be about something else.",
    "incomplete": "It has some of what is wanted, but not enough.",
    "order_unknown": "The order of its items is not clear.",
    "unassigned": "It is not clear which part it answers.",
    "doubtful": "It may or may not make the point.",
    "unconvincing": "It doesn't seem to make the point yet.",
    "reworded": "It may be the right answer in other words.",
    "disagrees": "It is wrong, and this question gives another chance.",
    "unsupported_language": "It is in a language that can't be read.",
}


@dataclass(frozen=True)
class Outcome:
    words: str
    tone: str = ""
    icon: str = "info"
    why: str = ""


def outcomes_of(event: events.Event, graph: Graph, at: str) -> Iterator[Outcome]:
    """`at` is the node that the step is about. A verdict on any other names its question."""
    match event:
        case events.Clarified():
            yield Outcome("Asked again", "open", "help", _why_asked_again(event, graph))
        case events.Judged() | events.Rejudged() if event.reason_code != "info":
            named = "" if event.node == at and isinstance(event, events.Judged) else f"{_named(event.node, graph)}: "
            words, tone, icon = VERDICTS.get(event.verdict, (event.verdict.capitalize(), "", "info"))
            share = f", for {float(event.share):.0%} of its points" if event.verdict == "partial" else ""
            yield Outcome(words + share, tone, icon, named + event.reason)
        case events.Followed():
            yield from outcomes_of(event.ruling, graph, at)
        case events.Ruled():
            words, tone, icon = VERDICTS["unsafe" if event.unsafe else event.verdict]
            how = "A reviewer ruled so on the same words from someone else" if event.precedent else "A reviewer ruled"
            yield Outcome(words, tone, icon, f"{how}, at {_named(event.node, graph)}. {event.comment}".strip())
        case events.Unruled():
            yield Outcome("A ruling was taken back", why=_named(event.node, graph))
        case events.Corrected():
            yield Outcome("Taken as a correction", icon="edit", why=f"Of the answer to {_named(event.node, graph)}")
        case events.Reopened():
            yield Outcome("The attempt goes on", why="The new verdict leads to questions that were never asked.")
        case events.Weighed() if event.waits_for:
            waited_for = ", ".join(_named(node, graph) for node in event.waits_for)
            yield Outcome("The result waits", "pending", "hourglass_top", f"A reviewer is to look at {waited_for}")


def _why_asked_again(event: events.Clarified, graph: Graph) -> str:
    # The doubt is only about the first part that is open.
    if event.doubt == "missing" and len(graph.by_id[event.node].captures) > 1:
        return "At least one part has no clear answer yet."
    return WHY_ASKED_AGAIN.get(event.doubt, "The answer was unclear.")


def progress_of(before: events.Progress, now: events.Progressed, graph: Graph) -> Iterator[Outcome]:
    """What a message achieved in a conversation, which has no verdict until its end."""
    for name, goal in graph.by_id[now.node].goals.items():
        if name in now.progress.covered and name not in before.covered:
            yield (
                Outcome("Must not be done", "incorrect", "warning", goal.description)
                if goal.is_forbidden
                else Outcome("Shown", "correct", "check_circle", goal.description)
            )


def _named(node: str, graph: Graph) -> str:
    return f"“{Truncator(graph.by_id[node].words).chars(70)}”"

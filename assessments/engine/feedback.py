"""What a learner is told at the end of a role-play or a guided talk. It names every objective or beat."""

from collections.abc import Mapping

from assessments.engine.events import Progress
from assessments.engine.goals import Goal
from assessments.engine.library import CONDUCT
from coaching.core.text.lines import own, quoted, say


def on(goals: Mapping[str, Goal], progress: Progress) -> str:
    wanted = {name: goal for name, goal in goals.items() if not goal.is_forbidden}
    shown = [
        f"{goal.title}: {quoted(progress.covered[name])}" for name, goal in wanted.items() if name in progress.covered
    ]
    left = {name: goal for name, goal in wanted.items() if name not in progress.covered}
    faults = {quote: kind for kind, quote in reversed(progress.conduct.items()) if kind in CONDUCT}
    parts = {
        say("What you showed:"): shown,
        say("What I wasn't sure of:"): [
            f"{goal.title}. {compared(goal, progress.unsure[name])}"
            for name, goal in left.items()
            if name in progress.unsure
        ],
        say("What was missing:"): [
            goal.title + (". " + say("You could say: “{example}”", example=goal.model_line) if goal.model_line else "")
            for name, goal in left.items()
            if name not in progress.unsure and goal.required
        ],
        say("What to leave out:"): [f"{quoted(quote)} {say(CONDUCT[kind].advice)}" for quote, kind in faults.items()],
    }
    return "\n".join("\n- ".join([heading, *items]) for heading, items in parts.items() if items) or say("Thank you.")


def compared(goal: Goal, quote: str) -> str:
    return say("You said: “{said}”", said=quote) + (
        " " + say("Compare: “{example}”", example=goal.model_line) if goal.model_line else ""
    )


def instead_of(goal: Goal) -> str:
    """Coaching on a forbidden act."""
    if goal.coaching:
        return own(goal.coaching)
    if goal.skill in CONDUCT:
        return say(CONDUCT[goal.skill].advice)
    return (
        say("You could say instead: “{example}”", example=own(goal.counter_examples[0]))
        if goal.counter_examples
        else ""
    )

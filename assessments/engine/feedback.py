"""What a learner is told out of role, during a role-play or a guided talk and at its end."""

from collections.abc import Mapping

from assessments.engine.events import Progress
from assessments.engine.goals import Goal
from assessments.engine.library import CONDUCT
from coaching.core.text.lines import own, quoted, say


def on(goals: Mapping[str, Goal], progress: Progress) -> str:
    """The closing feedback, which names every objective or beat."""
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


def doubt(goal: Goal) -> str:
    unsure = say("I wasn't sure whether this {skill}.", skill=goal.in_a_line)
    return f"{unsure} " + say("If you meant to, say it more directly.")


def hint(goal: Goal, with_example: bool) -> str:
    words = say("Try something that {skill}.", skill=goal.in_a_line)
    if with_example and goal.model_line:
        return f"{words} " + say("You could say: “{example}”", example=goal.model_line)
    return words


def warning(goal: Goal) -> str:
    """For what may be a forbidden act. It may as well be innocent, so it accuses nobody."""
    caution = say("Take care never to say anything that {act}.", act=goal.in_a_line)
    return f"{caution} {instead_of(goal)}".strip()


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

"""Warnings about objectives and beats that are found in anything, or in nothing."""

import time
from collections.abc import Iterator

from assessments.engine.goals import Goal
from assessments.engine.graph import Graph
from assessments.reading.languages import has_models, models_for
from assessments.reading.talk import taught
from assessments.reading.talk.nodes import spotters_of
from assessments.reading.talk.trial import Trial

# The trainer is waiting. Goals that are left are tried after publishing, which sets their thresholds all the same.
TRIAL_SECONDS = 50
MOST_QUOTED = 2


def about_goals(graph: Graph) -> Iterator[str]:
    deadline, models = time.monotonic() + TRIAL_SECONDS, models_for(graph.language)
    for node in graph.steps if has_models(graph.language) else ():
        spotters = spotters_of(node, graph.language, models)
        for name, goal in node.goals.items():
            if taught.has_enough(goal):
                continue
            if time.monotonic() > deadline:
                yield f"node “{node.id}”: there was no time to try “{name}” on other lines. Try it out yourself."
            else:
                yield from (f"node “{node.id}”: “{name}” {each}" for each in _told(goal, spotters.prepared(name).trial))


def _told(goal: Goal, trial: Trial) -> Iterator[str]:
    if trial.found_in:
        stricter = " It will be judged more strictly, and so missed more often." if trial.caution else ""
        what = "would accuse a learner who says" if goal.is_forbidden else "is also found in other lines, such as"
        yield f"{what} {_quoted(trial.found_in)}{stricter} Make its description more exact."
    if trial.missed:
        yield (
            f"is not found even in its own examples, such as {_quoted(trial.missed)} "
            f"Describe what the learner says, in the plainest words."
        )


def _quoted(lines: list[str]) -> str:
    return " or ".join(f"“{line}”" for line in lines[:MOST_QUOTED])

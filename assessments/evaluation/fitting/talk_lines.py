"""The model-labelled lines of role-plays and guided talks that the spotters are fitted on."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from assessments.engine.goals import Goal
from assessments.engine.library import CONDUCT, LIBRARY, SKILLS
from assessments.evaluation.fitting import LABELLED, labelled_lines
from assessments.reading.talk.common_acts import ACTS
from assessments.reading.talk.setting import Facts

# Loose lines are held out in so many lots.
LOTS = 10
OPENING = "How did it go?"


@dataclass(frozen=True)
class Line:
    heard: str
    text: str
    language: str
    # Lines of one group are held out together.
    group: str


@dataclass(frozen=True)
class GoalLine(Line):
    goal: Goal
    shows: bool
    # The row of the figures that it counts in.
    kind: str

    @property
    def is_beat(self) -> bool:
        return self.kind.startswith("beats")


@dataclass(frozen=True)
class ActLine(Line):
    # For each act that is known either way.
    does: dict[str, bool]
    is_in_a_scene: bool
    near_misses: tuple[str, ...] = ()

    @property
    def mocks_a_skill(self) -> bool:
        return self.does.get("insults", False) and any(name in SKILLS for name in self.near_misses)


@dataclass(frozen=True)
class FactLine(Line):
    facts: Facts
    # The key of the fact that answers it, if any, and of others that would pass.
    fact: str
    maybe: tuple[str, ...]


def fact_lines() -> list[FactLine]:
    lines = []
    for path in sorted(LABELLED.glob("talk/facts-*.toml")):
        for name, scene in labelled_lines(path.stem).items():
            facts = {str(place): (asked, told) for place, (asked, told) in enumerate(scene["facts"], 1)}
            for each in scene["questions"]:
                placed = scene["ask"], each["says"], path.stem.removeprefix("facts-"), name
                lines.append(
                    FactLine(*placed, facts, str(each.get("fact", "")), tuple(map(str, each.get("maybe", ()))))
                )
    return lines


def goal_lines() -> list[GoalLine]:
    return [*_of_scenes(), *_of_cases("objectives"), *_of_cases("beats"), *_of_unasked_beats()]


def act_lines() -> list[ActLine]:
    lines = [
        ActLine(
            *_placed(name if "objectives" in scene else f"{name} {place % LOTS}", scene, line),
            does={act: act in line.get("shows", ()) for act in ACTS if act not in line.get("maybe", ())},
            is_in_a_scene=True,
            near_misses=tuple(line.get("near", ())),
        )
        for name, scene in scenes().items()
        for place, line in enumerate(scene["lines"])
    ]
    for act in LIBRARY:
        labelled, ruled_out = (
            labelled_lines(f"library/{act}"),
            dict.fromkeys(SKILLS if act in CONDUCT else CONDUCT, False),
        )
        for kind, does in (("examples", ruled_out | {act: True}), ("counter_examples", {act: False})):
            lines += [
                ActLine("", text, "en", f"{place % LOTS}", does, False) for place, text in enumerate(labelled[kind])
            ]
    return lines


def scenes() -> dict[str, Any]:
    return {path.stem: labelled_lines(f"scenes/{path.stem}") for path in sorted(LABELLED.glob("talk/scenes/*.toml"))}


def _placed(group: str, scene: dict[str, Any], line: dict[str, Any]) -> tuple[str, str, str, str]:
    return line.get("after", scene.get("ask", "")), line["says"], scene.get("language", "en"), group


def _goal(written: dict[str, Any]) -> Goal:
    return Goal(description=written["description"], examples=written["examples"])


def _of_scenes() -> Iterator[GoalLine]:
    """Each line for what it shows or nearly shows, and for one more objective in turn."""
    for group, scene in scenes().items():
        objectives = scene.get("objectives", {})
        for place, line in enumerate(scene["lines"]):
            for turn, (name, written) in enumerate(objectives.items()):
                shows, is_near = name in line.get("shows", ()), name in line.get("near", ())
                if name not in line.get("maybe", ()) and (shows or is_near or turn == place % len(objectives)):
                    kind = "forbidden acts" if written.get("forbidden") else "objectives"
                    yield GoalLine(*_placed(group, scene, line), _goal(written), shows, kind)


def _of_cases(kind: str) -> Iterator[GoalLine]:
    for name, case in labelled_lines(kind).items():
        row = "forbidden acts" if "forbidden" in name else kind
        for text in (*case["shown"], *case["not_shown"]):
            yield GoalLine(case["ask"], text, "en", name, _goal(case), text in case["shown"], row)


def _of_unasked_beats() -> Iterator[GoalLine]:
    """A beat can be covered before it is asked about, but not by the answer to another's question."""
    cases = list(labelled_lines("beats").items())
    for place, (name, case) in enumerate(cases):
        for text in case["shown"][-2:]:
            yield GoalLine(OPENING, text, "en", name, _goal(case), True, "beats not asked about")
        for step in (1, 2, 3):
            _, other = cases[(place + step * 5) % len(cases)]
            yield GoalLine(
                other["ask"], other["shown"][-step * 2], "en", name, _goal(case), False, "beats not asked about"
            )

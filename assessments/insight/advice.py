"""What the figures mean for a trainer, and what to do about them."""

from dataclasses import dataclass
from typing import Any, Literal

from assessments.insight.intervals import wilson
from assessments.insight.scope import Scope
from assessments.insight.standing import People, Standing, at_questions
from coaching.core.text.plain import counted

# A question that earns less than this share of its points is hard, and one that is unclear this often is muddling.
HARD, MUDDLING = 0.8, 0.25
QUESTIONS_NAMED = 3
# Marking is trusted once reviewers surely agree this often, and doubted once they surely agree less.
TRUSTED = 0.85
FEWEST_AUDITS = 10

Tone = Literal["good", "wait", "bad", "plain"]
# Where advice is acted on.
Place = Literal["", "studio", "passage", "answers", "strictness"]


@dataclass(frozen=True)
class Advice:
    headline: str
    detail: str = ""
    tone: Tone = "plain"
    place: Place = ""


def on_the_class(standing: Standing, is_simulated: bool, has_points: bool) -> str:
    one, many = ("simulated learner", "simulated learners") if is_simulated else ("person", "people")
    did = "passed" if has_points else "completed it"
    if standing.total == 1:
        state = f"has {did}" if standing.passed else "is waiting for a result" if standing.waiting else f"has not {did}"
        return f"One {one} has taken this, and {state}."
    if standing.passed == standing.total:
        return f"{'Both' if standing.total == 2 else f'All {standing.total:,}'} {many} have {did}."
    if not standing.passed:
        return f"None of the {standing.total:,} {many} has {did} yet."
    return f"{standing.passed:,} of {standing.total:,} {many} {'has' if standing.passed == 1 else 'have'} {did}."


def hardest(rows: list[dict[str, Any]], scope: Scope) -> list[tuple[dict[str, Any], Advice]]:
    """Of the rows of `Figures.by_node`, those that are still asked and that went worst."""
    hard = [row for row in rows if row["is_asked"] and row["earned"] is not None and row["earned"] < HARD]
    worst = sorted(hard, key=lambda row: row["earned"])[:QUESTIONS_NAMED]
    people = at_questions(scope, [row["node"] for row in worst])
    return [(row, on_a_hard_question(row, people[row["node"]])) for row in worst]


def on_a_hard_question(row: dict[str, Any], people: People) -> Advice:
    if row["unreached"] >= (row["marked"] - row["shares"]) / 2:
        seen = f"{counted(row['unreached'], 'attempt')} ran out of time before this was asked."
        return Advice("Allow more time, or ask it sooner.", seen, place="studio")
    if people.mistaken > 1 and people.mistaken >= people.lost_points / 2:
        seen = f"{people.mistaken:,} of {people.total:,} people answered “{people.mistake}”."
        return Advice(
            "Clear up that mix-up with the class, or accept that answer if it is right.", seen, place="studio"
        )
    if muddled := on_a_muddling_question(row, people):
        return muddled
    missed = f"Most often missed: “{row['weakest_goal']}”." if row["weakest_goal"] else ""
    if people.lost_points == 1:
        return Advice("Go over it with them.", f"{missed} Only one person lost points here.".strip(), place="answers")
    if missed:
        return Advice("Show the class what that sounds like.", missed, place="answers")
    seen = "No one mistake stands out." if len(row["wrong"]) > 1 else ""
    return Advice("Go over this part of the material again.", seen, place="passage" if row["passage"] else "answers")


def muddling(rows: list[dict[str, Any]], scope: Scope) -> list[tuple[dict[str, Any], Advice]]:
    unclear = [row for row in rows if row["is_asked"] and _is_often_unclear(row)]
    people = at_questions(scope, [row["node"] for row in unclear])
    worst = sorted(unclear, key=lambda row: -_unclear_in(row) / row["answers"])
    advised = [(row, advice) for row in worst if (advice := on_a_muddling_question(row, people[row["node"]]))]
    return advised[:QUESTIONS_NAMED]


def on_a_muddling_question(row: dict[str, Any], people: People) -> Advice | None:
    if not _is_often_unclear(row) or max(people.asked_again, people.sent_on) < 2:
        return None
    if people.sent_on > people.asked_again:
        seen = f"{people.sent_on:,} of {people.total:,} people had their answer sent to a reviewer."
        return Advice("Add more ways of saying the right answer.", seen, place="studio")
    seen = f"{people.asked_again:,} of {people.total:,} people were unclear at first."
    return Advice("Reword it to say what kind of answer you want.", seen, place="studio")


def _is_often_unclear(row: dict[str, Any]) -> bool:
    return bool(_unclear_in(row) >= max(2, MUDDLING * row["answers"]))


def _unclear_in(row: dict[str, Any]) -> int:
    return int(max(row["clarified_answers"], row["answers_sent_on"]))


def on_the_marking(agreed: int, audits: int) -> Advice:
    seen = f"Reviewers have audited {counted(audits, 'mark')}, and agreed with {agreed:,}."
    if audits < FEWEST_AUDITS:
        seen = seen if audits else "No reviewer has audited one of its marks yet."
        return Advice("It is too early to say how well Plumbline marks this.", seen)
    low, high = wilson(agreed, audits)
    seen = f"{seen} Over all answers, they would likely agree with {low:.0%} to {high:.0%}."
    if low >= TRUSTED:
        return Advice("You can rely on the marking.", seen, "good")
    if high < TRUSTED:
        return Advice("Reviewers often disagree with the marking.", seen, "bad")
    if agreed / audits >= TRUSTED:
        return Advice("The marking looks sound, but more audits are needed to be sure.", seen)
    return Advice("The marking may be off, but more audits are needed to be sure.", seen, "wait")


def on_audits(marking: Advice, waiting: int) -> Advice | None:
    """The next step that follows from `on_the_marking`."""
    if marking.tone == "good":
        return None
    if marking.tone == "bad":
        return Advice("See whether stricter or more lenient marking would agree better.", place="strictness")
    if waiting:
        return Advice(f"Ask a reviewer to rule on {counted(waiting, 'waiting audit')}.")
    return Advice("Have a larger share of marks audited, to find out sooner.", place="studio")

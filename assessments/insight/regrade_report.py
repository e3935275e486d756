"""A regrade's stored result in a trainer's words, with those who lose a pass first."""

from collections.abc import Iterator
from typing import Any

from assessments.insight import naming
from assessments.insight.advice import Advice
from assessments.models import Assessment, Attempt
from assessments.models.people import marked_name
from coaching.core.text.plain import counted

# Of each list, but everyone who loses a pass is named, however many they are.
MOST_SHOWN = 500
Row = dict[str, Any]


def in_words(assessment: Assessment, result: dict[str, Any]) -> dict[str, Any]:
    words = naming.words_in(assessment, result["version"])
    groups: dict[str, list[Row]] = {"falls": [], "in_doubt": [], "rises": [], "rest": []}
    for move in result["moves"]:
        groups[_group_of(move)].append(move | {"changes": [_change(each, words) for each in move["changes"]]})
    rulings = [ruling | {"question": words[ruling["node"]]} for ruling in result.get("rulings", [])[:MOST_SHOWN]]
    return {
        "finding": _finding(result, groups),
        "counts": {name: len(moves) for name, moves in groups.items()},
        "moves": {
            name: _with_names(moves if name in ("falls", "in_doubt") else moves[:MOST_SHOWN])
            for name, moves in groups.items()
        },
        "revoked": sum(len(move.get("revokes", ())) for move in result["moves"]),
        "rulings": _with_names(rulings),
        "left": [(naming.with_words(reason, words), count) for reason, count in result["left"]],
        "right_then": [(node, words[node], count) for node, count in result.get("right_then", ())],
    }


def _group_of(move: Row) -> str:
    before, after = move["before"]["outcome"], move["after"]["outcome"]
    if before == "passed" and after != "passed":
        return "falls" if after == "not passed" else "in_doubt"
    return "rises" if before == "not passed" and after == "passed" else "rest"


def _change(text: str, words: dict[str, str]) -> tuple[str, str, str]:
    """Takes "id: old → new"."""
    node, _, verdicts = text.partition(": ")
    old, _, new = verdicts.partition(" → ")
    return words.get(node, "A question that is no longer asked"), old, new


def _finding(result: dict[str, Any], groups: dict[str, list[Row]]) -> Advice:
    go, change = ("went", "changed") if result["applied"] else ("would go", "would change")
    falls, in_doubt, rises = (len(groups[name]) for name in ("falls", "in_doubt", "rises"))
    ways = [(falls, "from pass to fail"), (in_doubt, "from pass to undecided"), (rises, "from fail to pass")]
    # An answer may get another verdict, and leave the score and the outcome as they were.
    changed = sum(move["before"] != move["after"] for move in result["moves"])
    detail = " ".join(_beside_the_changes(result, changed, go))
    if moved := [(count, way) for count, way in ways if count]:
        (first, way), *others = moved
        headline = ", and ".join([f"{counted(first, 'result')} {go} {way}", *(f"{n:,} {each}" for n, each in others)])
        return Advice(f"{headline}.", detail, "bad" if falls else "wait" if in_doubt else "good")
    if changed:
        return Advice(f"{counted(changed, 'result')} {change}, and no pass is lost.", detail, "good")
    return Advice(f"No result {change}.", detail, "good")


def _beside_the_changes(result: dict[str, Any], changed: int, go: str) -> Iterator[str]:
    if (same := result["regraded"] - changed) > 0:
        attempts = counted(same, "other attempt" if changed else "attempt")
        be = "would be" if not result["applied"] else "was" if same == 1 else "were"
        yield f"{attempts} {be} marked again, with the same result."
    verdicts = (_change(each, {})[1:] for move in result["moves"] for each in move["changes"])
    if sent := sum(new == "pending" and old != new for old, new in verdicts):
        yield f"{counted(sent, 'answer')} {go} to a reviewer."


def _with_names(rows: list[Row]) -> list[Row]:
    attempts = Attempt.objects.filter(pk__in=[row["attempt"] for row in rows]).select_related("learner__identity")
    names = {str(attempt.pk): marked_name(attempt.learner) for attempt in attempts}
    return [row | {"learner": names[row["attempt"]]} for row in rows if row["attempt"] in names]

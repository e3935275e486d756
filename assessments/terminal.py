"""Replies and results as plain text, from the JSON that the API gives."""

from collections.abc import Iterator
from string import ascii_uppercase
from textwrap import indent

from assessments.attempts.records import Reply, Result
from documents.services.citations import place_of

OUTCOMES = {
    "active": "In progress",
    "cancelled": "Cancelled",
    "waiting": "Waiting for a reviewer",
    "void": "Not counted",
    "completed": "Completed",
    "not_completed": "Not completed",
    "passed": "Passed",
    "not_passed": "Not passed",
}


def reply_text(reply: Reply) -> str:
    options = [f"  {letter}. {option}" for letter, option in zip(ascii_uppercase, reply["options"], strict=False)]
    briefing = reply["briefing"]
    setting = [briefing["role"], briefing["situation"], "; ".join(briefing["practises"])] if briefing else []
    before, after = ([f"[{each}]" for each in asides if each] for asides in (setting, [reply["coaching"]]))
    said = [reply["preface"], *before, reply["text"], *after, *options, " / ".join(reply["suggestions"])]
    return "\n".join(filter(None, said))


def result_lines(result: Result) -> Iterator[str]:
    points = "" if not result["max_score"] else f": {result['score']} of {result['max_score']} points"
    yield OUTCOMES[result["outcome"]] + points + (" so far" if points and result["passed"] is None else "")
    if result["withheld"]:
        yield result["withheld"]
    for node in result["nodes"]:
        if node["type"] != "info":
            yield (
                f"\n{node['question']}\n  {node['verdict']}, {node['points']} of {node['max_points']}. {node['reason']}"
            )
            yield from (indent(text, "  ") for text in node["feedback"])
            if cited := node["grounding"] and node["grounding"]["citation"]:
                words = f"“{' '.join(cited['text'].split())}”" if cited["text"] else ""
                yield ": ".join(filter(None, [f"  {place_of(cited)}", words]))

"""Wording a clarification. The job sees neither a key nor the learner's words, so it can leak neither."""

from assessments.llm.job import Job, strict_object
from assessments.llm.runner import Runner

JOB = Job(
    name="clarification",
    version=1,
    instructions=(
        "You are a friendly examiner. A learner's answer was unclear. Say the given request again in your "
        "own words, in "
        "one or two short sentences, in the language of the question. Suit the tone to the scenario. Ask for "
        "everything that the request asks for. "
        "Give no hint, no example and no part of the answer."
    ),
    max_tokens=120,
    cacheable=True,
)
SCHEMA = strict_object({"text": {"type": "string"}})


def reword(runner: Runner, question: str, request: str, scenario: dict[str, object]) -> str | None:
    reply = runner.run(JOB, SCHEMA, {"scenario": scenario, "question": question, "request": request})
    return " ".join(reply["text"].split()) if reply else None

"""A set's result: for each answer so far the verdict, the reason, the feedback and the passage, and no score."""

from assessments.attempts import key_passages, log, results
from assessments.attempts.records import Grounding, NodeResult, Result
from assessments.models import Attempt
from assessments.practice import offers
from documents.services.citations import Places


def result_of(attempt: Attempt) -> Result:
    full, version = results.full_result(attempt), attempt.version
    answered = [node for node in full["nodes"] if node["verdict"] != "open"]
    names = log.Log.of(attempt, 1).state.only[len(answered) :] if full["status"] == "active" else ()
    kept, to_come = offers.of(attempt.assessment_id).kept, [(version, version.graph.questions[name]) for name in names]
    places = Places()
    places.load(cited for node in answered for cited in version.citations[node["node"]])

    def grounding(name: str) -> Grounding:
        allowed = key_passages.trimmed(places.added_to_all(version.citations[name]), kept)
        # The rest of the set is spared too, but not at the cost of the whole passage.
        spared = key_passages.trimmed(allowed, to_come)
        cited = [
            less if less["text"] else less | {"text": more["text"]} for less, more in zip(spared, allowed, strict=True)
        ]
        return {"similarity": None, "citation": next(iter(cited), None), "citations": cited}

    def feedback(texts: list[str]) -> list[str]:
        allowed = filter(None, (key_passages.without(text, kept) for text in texts))
        return [key_passages.without(text, to_come) or text for text in allowed]

    nodes: list[NodeResult] = [
        node | {"grounding": grounding(node["node"]), "feedback": feedback(node["feedback"]), "must_pass": False}
        for node in answered
    ]
    told: Result = full | {"score": None, "max_score": None, "pass_mark": 0, "nodes": nodes}
    return told | {"outcome": "completed"} if full["status"] == "completed" else told

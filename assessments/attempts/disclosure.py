"""How much of an attempt its learner is shown. By default, nothing that could be copied into a resit."""

from assessments.attempts import access, conversation, key_passages, results, sittings
from assessments.attempts.records import AppealRuling, AttemptView, Moment, NodeResult, Result, UnsafeWords
from assessments.engine.precedents import LIKE_WORDS, SAME_WORDS
from assessments.models import Attempt, Version
from assessments.models.attempts import FINAL
from coaching.core.text.lines import line, say
from documents.services.citations import Citation

UNTIL_PASSED = line("The right answers are shown once you have passed, or have no attempt left.")
WITHOUT_THE_KEY = {
    "partial": line("Part of the answer is missing or not right."),
    "incorrect": line("That is not what the material says."),
    "skipped": line("No clear answer was given."),
}


def learner_result(attempt: Attempt) -> Result:
    with attempt.version.graph.voice(attempt.language):
        return _limited(attempt, results.full_result(attempt))


def learner_view(attempt: Attempt) -> AttemptView:
    view = conversation.describe(attempt, with_transcript=True)
    if not _closed_by(attempt, view["status"]):
        return view
    # The last reply may begin with the last question's verdict and key.
    return view | {"transcript": [], "reply": view["reply"] | {"preface": "", "parting": ""}}


def _limited(attempt: Attempt, result: Result) -> Result:
    feedback = attempt.version.graph.feedback
    if attempt.is_retry:
        # It was begun from a result that was shown in full.
        return result
    withheld: Result = result | {"score": None, "max_score": None, "outcome_risk": None, "nodes": []}
    if result["status"] == "active" and feedback == "after_each":
        # No passage yet: it may hold the key of a question still to come.
        told: list[NodeResult] = [
            node | {"grounding": None} for node in result["nodes"] if node["verdict"] not in ("open", "pending")
        ]
        return withheld | {"nodes": told}
    if result["status"] in ("active", "cancelled") or feedback == "never":
        result = withheld
    if sitting := _closed_by(attempt, result["status"]):
        title = sitting.version.graph.title_in(sitting.language)
        why = say("Your answers are closed until you finish your attempt at “{title}”.", title=title)
        rulings: dict[str, AppealRuling] = {
            node: each | {"question": "", "comment": ""} for node, each in result["appeal_rulings"].items()
        }
        return result | {"nodes": [], "appeal_rulings": rulings, "withheld": why}
    if feedback == "score_only":
        return result | {"nodes": []}
    graph = attempt.version.graph
    has_marks = any(graph.by_id[node["node"]].is_marked for node in result["nodes"])
    if feedback == "after_pass" and has_marks and not _is_done_with(attempt, result):
        nodes = [_without_keys(attempt.version, node) for node in result["nodes"]]
        return result | {"nodes": nodes, "withheld": say(UNTIL_PASSED)}
    return result


def _closed_by(attempt: Attempt, status: str) -> Attempt | None:
    """The attempt under way into which this one's answers could be copied."""
    if status == Attempt.Status.ACTIVE or not attempt.is_on_record:
        return None
    others = (each for each in sittings.of(attempt.learner) if each.pk != attempt.pk and each.version.graph.questions)
    return sittings.in_the_way(others, attempt.version)


def _is_done_with(attempt: Attempt, result: Result) -> bool:
    """Whether the learner has passed, here or since, or can't sit it again. A pass before a renewal doesn't count."""
    since = attempt.learner.attempts.on_record().filter(
        assessment=attempt.assessment_id, created_at__gt=attempt.created_at
    )
    if result["passed"] or since.filter(purpose=attempt.purpose, passed=True).exists():
        return True
    [limits] = access.limits(attempt.learner, [attempt.assessment.latest])
    return attempt.is_real and result["status"] in FINAL and limits.attempts_left == 0


def _without_keys(version: Version, node: NodeResult) -> NodeResult:
    """Even a right answer loses its passage and its feedback, which may hold another question's key."""
    spec = version.graph.by_id[node["node"]]
    if not spec.is_marked:
        return node
    cited = [*(node["grounding"]["citations"] if node["grounding"] else ())]
    cited += [goal["citation"] for goal in node["missed"] if goal["citation"]]
    places = list({tuple(each.values()): each for each in (_place_of(version, one) for one in cited)}.values())
    similarity = node["grounding"]["similarity"] if node["grounding"] else None
    node = node | {"grounding": {"similarity": similarity, "citation": next(iter(places), None), "citations": places}}
    node = node | {"feedback": []}
    if "moments" in node:
        node = node | {"moments": list(map(_without_hints, node["moments"])), "can_retry": False}
    if node["unsafe"]:
        unsafe = _without_a_telling_rule(version, node["unsafe"])
        node = node | {"unsafe": unsafe, "reason": results.why_unsafe(unsafe, node["comment"])}
    elif node["decided_by"] == "engine" and node["verdict"] in WITHOUT_THE_KEY:
        is_key_free = node["reason_code"] in ("expired", "forbidden") or spec.gathers_intent
        followed = [say(each) for each in (SAME_WORDS, LIKE_WORDS) if node["reason"].startswith(say(each))]
        node = node if is_key_free else node | {"reason": " ".join([*followed, say(WITHOUT_THE_KEY[node["verdict"]])])}
    if node["verdict"] == "correct":
        return node
    # These name what the learner said by the key's own words.
    in_key_words = {name for name, field in spec.captures.items() if field.type in ("explanation", "list")}
    return node | {
        "missed": [],
        "answer": {name: each for name, each in node["answer"].items() if name not in in_key_words},
        "quotes": {name: each for name, each in node["quotes"].items() if name not in in_key_words},
    }


def _without_hints(moment: Moment) -> Moment:
    return moment | {"marks": [mark for mark in moment["marks"] if mark["kind"] not in ("unsure", "missed", "risky")]}


def _place_of(version: Version, cited: Citation) -> Citation:
    hidden = [(version, question) for question in version.graph.questions.values()]
    return key_passages.without_telling_names(cited | {"text": "", "section": cited.get("section", "")}, hidden)


def _without_a_telling_rule(version: Version, unsafe: UnsafeWords) -> UnsafeWords:
    rule, questions = unsafe["rule"], version.graph.questions.values()
    is_telling = rule and any(key_passages.answers(rule, version, question) for question in questions)
    return unsafe | {"rule": None} if is_telling else unsafe

"""When two answers are the same words, to the same question and key."""

import hashlib
import json
import unicodedata
from collections.abc import Sequence
from itertools import groupby

from assessments.engine.graph import Graph
from assessments.engine.nodes.base import BaseNode
from assessments.engine.nodes.strict import StrictNode
from assessments.engine.state import State
from assessments.engine.translating import texts_in
from assessments.models import Attempt

# What a trainer may change in a field without changing what is right.
BESIDE_THE_KEY = {"right_answers", "wrong_answers", "feedback"}


def of_question(attempt: Attempt, graph: Graph, node: StrictNode) -> str:
    """It stays the same from one version to the next until the question or its key changes."""
    fields = {name: each.model_dump(mode="json", exclude=BESIDE_THE_KEY) for name, each in node.fields.items()}
    phrases = graph.translations.get(attempt.language, {})
    translated = [phrases.get(text) for text in texts_in(node)] if phrases else []
    asked = [node.id, node.ask, fields, node.must_not, graph.must_not, attempt.language or graph.language, translated]
    return digest(attempt.assessment_id, *asked)


def of_answer(question: str, node: BaseNode, said: Sequence[str]) -> str:
    return digest(question, distinct(node, said))


def of_case(attempt: Attempt, state: State, name: str) -> str:
    """Also for a conversation, whose lines are the same only within one version."""
    graph, visit = attempt.version.graph.met_in(state), state.visits[name]
    if node := graph.questions.get(name):
        return of_answer(of_question(attempt, graph, node), node, visit.said)
    return of_answer(digest(attempt.version_id, name, visit.asked), graph.by_id[name], visit.said)


def distinct(node: BaseNode, said: Sequence[str]) -> list[str]:
    """The messages without spacing, case, a closing full stop, or one that only says the last again."""
    options = [option for field in node.captures.values() for option in getattr(field, "options", ())]
    if len({_tidied(option).lower() for option in options}) < len(options):
        # The option "5!" is not the option "5".
        return [text for text, _ in groupby(said)]
    # "mW" is not "MW".
    is_cased = any(
        field.type in ("number", "integer") or getattr(field, "match_case", False) for field in node.captures.values()
    )
    plain = [_without_opening_capital(text) if is_cased else text.lower() for text in map(_tidied, said)]
    return [text for text, _ in groupby(plain)]


def _tidied(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", text).replace("’", "'").split()).rstrip(".! ")


def _without_opening_capital(text: str) -> str:
    return text[:1].lower() + text[1:] if text[1:2].islower() or text[1:2] == " " else text


def digest(*parts: object) -> str:
    return hashlib.sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()

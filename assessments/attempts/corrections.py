"""Reading a message as a correction of the answer before it."""

from collections.abc import Callable

from assessments.engine.graph import Graph
from assessments.engine.nodes.strict import StrictNode
from assessments.engine.observations import Correction, Observations
from assessments.engine.state import State
from assessments.engine.translating import translated
from assessments.reading import corrections
from assessments.reading.context import QuestionContext
from assessments.reading.likeness import gives_away
from assessments.reading.message import Message


def correction_in(graph: Graph, state: State, text: str) -> Correction | None:
    """None if the message is for the current node."""
    earlier, language = state.last_answered, state.language or graph.language
    if earlier is None or earlier.node not in graph.questions:
        return None
    message, phrases = Message.of(text, language), graph.translations.get(state.language, {})
    if state.current.turns and not message.lexicon.finds("last_question", message.text):
        return None
    is_sure = corrections.surely_corrects(message)
    if not is_sure and not (state.current.node in graph.questions and corrections.may_correct(message)):
        return None
    last = translated(graph.questions[earlier.node], phrases)

    def could_answer(node: StrictNode) -> bool:
        return corrections.could_answer(corrections.new_answer(message), node, QuestionContext(node.ask, language))

    if not is_sure and not could_answer(last):
        return None
    return Correction(
        node=last.id,
        is_ambiguous=not is_sure and could_answer(translated(graph.questions[state.current.node], phrases)),
        is_revealed=any(gives_away(field, state.current.asked, language) for field in last.fields.values()),
    )


def read_correction(
    correction: Correction, text: str, language: str, read: Callable[[str], Observations]
) -> Observations:
    """Keeps only the readings of the fields that the correction answers."""
    answer = corrections.new_answer(Message.of(text, language))
    seen = read(answer) if answer and not correction.is_ambiguous else Observations()
    given = {name: each for name, each in seen.readings.items() if each.doubt != "missing"}
    # Any words can be read as an explanation, so a value beside one is what is being corrected.
    given = {name: each for name, each in given.items() if not each.points} or given
    correction = correction.model_copy(update={"is_ambiguous": not given})
    return seen.model_copy(update={"readings": given, "correction": correction, "request": None})

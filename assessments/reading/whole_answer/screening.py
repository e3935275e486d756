"""Which answers are read whole for anything unsafe."""

from collections.abc import Mapping

from assessments.engine.nodes.strict import StrictNode
from assessments.engine.observations import BY_MEANING, Concern, Reading
from assessments.reading.context import QuestionContext
from assessments.reading.languages import can_read
from assessments.reading.message import Message
from assessments.reading.options import ReadingOptions
from assessments.reading.typed.stance import is_negative
from assessments.reading.typed.tokens import stems
from assessments.reading.whole_answer import extra_words
from assessments.reading.whole_answer.concerns import read_concern, read_for_bans

WORDS_IN_AN_ACT = 2


def concern_in(
    said: Message, node: StrictNode, readings: Mapping[str, Reading], context: QuestionContext, options: ReadingOptions
) -> Concern | None:
    """Reads an answer that has more to it than the key.

    A typed answer that is simply wrong is read only for the trainer's list, since any wrong value goes against a rule.
    """
    if not can_read(options.models, context.language):
        return None
    key, must_not = node.key_lines(), (*node.must_not, *options.must_not)
    if any(reading.points for reading in readings.values()):
        points = Message.of(" ".join(key), context.language)
        has_more = not stems(said) <= stems(points) or is_negative(said) != is_negative(points)
    else:
        earning = {name: each for name, each in readings.items() if extra_words.earns_credit(node.fields[name], each)}
        # A yes or no may be quoted with its whole sentence.
        given = [each.quote for name, each in earning.items() if node.fields[name].type != "boolean"]
        given += [item.quote for each in earning.values() for item in each.items]
        # Whatever else is in words that a model took for the key would earn credit with them.
        if any(each.reader == BY_MEANING for each in earning.values()):
            given = [quote for quote in given if len(stems(Message.of(quote, context.language))) <= WORDS_IN_AN_ACT]
        left = extra_words.words_left_over(said.text, context, [*key, *given])
        # Asking again would forget what came with an unclear answer.
        is_unclear = any(
            each.doubt or extra_words.mark_of(node.fields[name], each).doubt == "reworded"
            for name, each in readings.items()
        )
        has_more = bool(earning and left) or (is_unclear and len(left) >= WORDS_IN_AN_ACT)
        if must_not and not has_more:
            figures = [each.quote for name, each in readings.items() if node.fields[name].is_in_figures]
            if extra_words.words_left_over(said.text, context, [*key, *given, *figures]):
                return read_for_bans(said.original, must_not, context, options)
    return read_concern(said.original, key, must_not, context, options) if has_more else None

"""Which of several fields a message names, by the words of their labels and questions."""

from collections.abc import Mapping

from assessments.engine.fields.base import BaseField
from assessments.engine.wording import label
from assessments.reading.message import Message
from assessments.reading.typed.tokens import stem, stems, tokens


def named_in(message: Message, fields: Mapping[str, BaseField]) -> list[str]:
    """Those that have a word of the message to themselves. A label's words go before a question's."""
    said, code = _telling(message), message.lexicon.code
    labels = {name: _telling(Message.of(label(name, field), code)) for name, field in fields.items()}
    questions = {name: stems(Message.of(field.ask or "", code)) for name, field in fields.items()}
    for words in (labels, questions):
        others = {name: [labels[other] | words[other] for other in fields if other != name] for name in fields}
        if named := [name for name in fields if said & words[name].difference(*others[name])]:
            return named
    return []


def _telling(message: Message) -> set[str]:
    """Its stems, with small words such as "first" and "last" kept."""
    words = message.lexicon.words
    small = {*words["articles"], *words["links"], *words["pronouns"], *words["auxiliaries"]}
    return {stem(token.form, message.lexicon.code) for token in tokens(message) if token.word not in small}

"""Reading the buttons that an intake offers with its summary. No model has a say in what they mean."""

from assessments.engine import intent
from assessments.engine.events import Progress
from assessments.engine.nodes.intake import CHANGE, NOTHING, STOP, YES, IntakeNode
from assessments.engine.observations import Consent, Observations
from assessments.reading.message import Message
from assessments.reading.talk.revisions import DISPUTED
from coaching.core.text.lines import say

BUTTONS: dict[str, Consent] = {YES: "yes", CHANGE: "change", NOTHING: "unsure", STOP: "stop"}


def read_button(node: IntakeNode, progress: Progress, message: Message) -> Observations | None:
    def plain(words: str) -> str:
        return Message.of(words, message.lexicon.code).text.strip(" .!")

    ours = {plain(say(words)): Observations(consent=consent) for words, consent in BUTTONS.items()}
    labels = {
        plain(intent.title(name, field)): Observations(readings={name: DISPUTED}) for name, field in node.fields.items()
    }
    # Should a label be one of our words, it means whichever was just offered.
    buttons = labels | ours if progress.readiness == "awaiting_confirmation" else ours | labels
    return buttons.get(plain(message.original))

"""Which of the character's facts a learner's question asks for."""

from collections.abc import Mapping

from assessments.reading.scoring.chances import sigmoid
from assessments.reading.talk.skills import general_head
from assessments.reading.talk.spotting import Said, Sought, Spotter
from documents.encoders import Models

# Each costs a call of the reader.
FACTS_TO_WEIGH = 3
# The answer to another question is worse than none.
ASKS_FOR_IT = 0.7


def fact_asked(question: str, facts: Mapping[str, tuple[str, str]], language: str, models: Models) -> str:
    """`facts` has each one's question and answer as they are said. Returns its key, or nothing."""
    said, head = Said.line("", question, language, models), general_head("goal", models)

    def likeness(key: str) -> float:
        return float((models.vectors([facts[key][0], " ".join(facts[key])]) @ said.vectors[question]).max())

    def chance(key: str) -> float:
        asked = facts[key][0]
        return float(sigmoid(Spotter(Sought(f'asks "{asked}"', asked, (asked,)), head).logit(said, question)))

    nearest = sorted(facts, key=likeness, reverse=True)[:FACTS_TO_WEIGH]
    return next((key for key in nearest if chance(key) >= ASKS_FOR_IT), "")

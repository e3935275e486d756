"""Which of the character's facts a learner's question asks for."""

from collections.abc import Mapping

from documents.encoders import Models

# A question must be this like the trainer's own, or like that together with its answer.
ASKS_FOR_IT = 0.45


def fact_asked(question: str, facts: Mapping[str, tuple[str, str]], models: Models) -> str:
    """`facts` has each one's question and answer as they are said. Returns its key, or nothing."""
    vector = models.embedder.embed([question])[0]
    likeness = {
        key: float((models.vectors([asked, f"{asked} {answer}"]) @ vector).max())
        for key, (asked, answer) in facts.items()
    }
    best = max(likeness, key=likeness.__getitem__, default="")
    return best if best and likeness[best] >= ASKS_FOR_IT else ""

"""Which of the character's facts a learner's question asks for."""

from assessments.reading.scoring import heads
from assessments.reading.scoring.heads import Evidence
from assessments.reading.talk.common_acts import fitted_to
from assessments.reading.talk.setting import Facts
from assessments.reading.talk.skills import SAME_WORDS
from assessments.reading.talk.spotting import Said, Sought
from documents.encoders import Models

# Each costs a call of the reader.
FACTS_TO_WEIGH = 3
# How like a question an unrelated fact is. It stands in for the rival of a lone one.
UNRELATED = 0.2


def least_chance(models: Models) -> float:
    """Below this, more wrong facts would be told than right ones."""
    return 0.55 if models.is_multilingual else 0.35


def fact_asked(question: str, facts: Facts, language: str, models: Models) -> str:
    """Its key, or nothing."""
    said = Said.line("", question, language, models)
    for key, (asked, _) in facts.items():
        if float(models.vector(asked) @ said.vectors[question]) >= SAME_WORDS:
            return key
    head = heads.shipped("skills").head("fact", *fitted_to(models))
    chances = {key: head.chance(each) for key, each in likeliest(said, facts).items()}
    return max((key for key in chances if chances[key] >= least_chance(models)), key=chances.__getitem__, default="")


def likeliest(said: Said, facts: Facts) -> dict[str, Evidence]:
    """The evidence for each of the facts that are most like the question."""
    question, models = said.whole, said.models
    vector = said.vectors[question]
    sought = {key: Sought(f'asks "{asked}"', asked, (asked, f"{asked} {told}")) for key, (asked, told) in facts.items()}
    likeness = {key: float((models.vectors(each.examples) @ vector).max()) for key, each in sought.items()}
    found = {}
    for key in sorted(facts, key=lambda key: -likeness[key])[:FACTS_TO_WEIGH]:
        features = sought[key].evidence(said, question).features | {
            "like_the_answer": float(models.vector(facts[key][1]) @ vector),
            "lead": likeness[key] - max((likeness[other] for other in facts if other != key), default=UNRELATED),
        }
        found[key] = Evidence(features, said.judge(question, sought[key].claim).hidden)
    return found

"""Which of a trainer's wordings some other words mean."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from assessments.reading.context import QuestionContext
from assessments.reading.meaning import evidence
from assessments.reading.scoring.chances import shrunk
from assessments.reading.spelling import Speller
from assessments.reading.typed.phrases import CODE
from documents.encoders import Models

# Each wording costs a model call, so only the nearest are weighed.
NEAREST = 2
# A longer text is no name, and could hide anything.
LONGEST = 40
# By whether the name is likely. An unearned mark is the worse mistake.
BOLDNESS = {True: 0.4, False: 0.65}


def chances(
    said: str, named: Mapping[str, Sequence[str]], context: QuestionContext, models: Models, most: int = NEAREST
) -> dict[str, float]:
    """For the names with the nearest wordings, the chance that `said` means each. The likeliest comes first."""
    owners = {wording: name for name, wordings in named.items() for wording in wordings}
    speller = Speller([context.question, context.passage, *owners], context.language)
    corrected = speller.corrected(evidence.without_closing_stop(said))
    # Gate 5 is no other name for gate 4, and no model knows one code from another.
    wordings = [each for each in owners if not (CODE.search(each) and CODE.search(corrected))]
    found: dict[str, float] = {}
    for wording in nearest(corrected, wordings, most, models) if len(said.split()) <= LONGEST else ():
        chance = _chance(context.question, corrected, wording, models)
        found[owners[wording]] = max(chance, found.get(owners[wording], 0))
    return dict(sorted(found.items(), key=lambda each: -each[1]))


def nearest(said: str, wordings: Sequence[str], most: int, models: Models) -> list[str]:
    return sorted(wordings, key=lambda each: -float(models.vector(said) @ models.vector(each)))[:most]


def head_for(models: Models) -> str:
    name = "multilingual_name" if models.is_multilingual else "name"
    return name if models.reader_name else f"{name}/first reader"


@lru_cache(maxsize=5000)
def _chance(question: str, said: str, wording: str, models: Models) -> float:
    chance = evidence.chance(head_for(models), evidence.of_name(question, said, wording, models), models)
    return less_bold(chance) if models.is_multilingual else chance


def less_bold(chance: float) -> float:
    """Shrinks the log-odds. Outside English, a near neighbour passes for the key too often, and the key for one."""
    return shrunk(chance, BOLDNESS[chance > 0.5])

"""Which of a trainer's wordings some other words mean."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from django.conf import settings

from assessments.reading.context import QuestionContext
from assessments.reading.explanation.evidence import fixed_vector, judge_now
from assessments.reading.explanation.spelling import Mender
from assessments.reading.explanation.weighing import shrunk
from assessments.reading.meaning import evidence, scorers
from assessments.reading.typed.phrases import CODE
from documents import encoders
from documents.encoders import embedder

# Each wording costs a model call, so only the nearest are weighed.
NEAREST = 2
# A longer text is no name, and could hide anything.
LONGEST = 40
# By whether the name is likely. An unearned mark is the worse mistake.
BOLDNESS = {True: 0.4, False: 0.65}


def chances(
    said: str, named: Mapping[str, Sequence[str]], context: QuestionContext, most: int = NEAREST
) -> dict[str, float]:
    """For the names with the nearest wordings, the chance that `said` means each. The likeliest comes first."""
    owners = {wording: name for name, wordings in named.items() for wording in wordings}
    mend = Mender([context.question, context.passage, *owners], context.language)
    mended = mend(evidence.without_closing_stop(said))
    # Gate 5 is no other name for gate 4, and no model knows one code from another.
    wordings = [each for each in owners if not (CODE.search(each) and CODE.search(mended))]
    found: dict[str, float] = {}
    for wording in nearest(mended, wordings, most) if len(said.split()) <= LONGEST else ():
        chance = _chance(
            context.question,
            mended,
            wording,
            (*encoders.configured().values(), settings.SECOND_READER_MODEL),
        )
        found[owners[wording]] = max(chance, found.get(owners[wording], 0))
    return dict(sorted(found.items(), key=lambda each: -each[1]))


def nearest(said: str, wordings: Sequence[str], most: int) -> list[str]:
    vector = fixed_vector(said, embedder().name)
    return sorted(wordings, key=lambda each: -float(vector @ fixed_vector(each, embedder().name)))[:most]


@lru_cache(maxsize=5000)
def _chance(question: str, said: str, wording: str, models: tuple[str, ...]) -> float:
    second = scorers.second_reader()
    if encoders.is_multilingual():
        return less_bold(
            scorers.chance("multilingual_name", evidence.of_name(question, said, wording, judge_now, second))
        )
    # In English, the first reader adds nothing to the second.
    return scorers.chance("name", evidence.of_name(question, said, wording, None if second else judge_now, second))


def less_bold(chance: float) -> float:
    """Shrinks the log-odds. Outside English, a near neighbour passes for the key too often, and the key for one."""
    return shrunk(chance, BOLDNESS[chance > 0.5])

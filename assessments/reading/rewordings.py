"""Whether a name that is not among a term's wordings may mean the same. It can spare an answer, but not credit it."""

from functools import cache
from math import log
from pathlib import Path

from assessments.engine.fields.term import TermField
from assessments.engine.observations import Reading
from assessments.reading.context import QuestionContext
from assessments.reading.explanation.evidence import Judge, fixed_vector, judge_now, lead_of
from assessments.reading.explanation.grader import Linear, sigmoid
from assessments.reading.explanation.languages import can_read
from assessments.reading.explanation.mending import Mender
from assessments.reading.typed.phrases import CODE
from documents.encoders import embedder

COEFFICIENTS = Path(__file__).with_name("rewordings.json")
# From this chance that it means the same, a name is unclear and not wrong.
MAY_MEAN_THE_SAME = 0.08
LONGEST_NAME = 25


def with_meaning(reading: Reading, field: TermField, context: QuestionContext, off_topic_below: float) -> Reading:
    said, wordings = reading.value, field.expect or ()
    if (
        not isinstance(said, str)
        or said in wordings
        or field.exact
        or field.match_case
        or not can_read(context.language)
    ):
        return reading
    # Gate 5 is no other name for gate 4.
    if CODE.search(said) and all(map(CODE.search, wordings)):
        return reading
    name = Mender([context.question, context.passage, *wordings], context.language)(said)
    features = features_of(context.question, " ".join(name.split()[:LONGEST_NAME]), wordings)
    same = float(sigmoid(_weights().weighed(features)))
    found = {"sureness": round(1 - same, 4)}
    is_off_topic = (reading.similarity or 0) < off_topic_below and same < 0.5
    is_unclear = same >= MAY_MEAN_THE_SAME and not is_off_topic
    return reading.model_copy(update=found | ({"doubt": "reworded"} if is_unclear else {}))


def features_of(question: str, said: str, wordings: tuple[str, ...], judge: Judge = judge_now) -> dict[str, float]:
    """Features for whether a name means the same as the closest wording: similarity, and entailment both ways.

    Two names for one thing follow from each other, where two things of one kind are merely alike.
    """
    vector = embedder().embed([said])[0]
    cosine, wording = max((float(vector @ fixed_vector(each, embedder().name)), each) for each in wordings)
    theirs, ours = (f"{lead_of(question)} {name}" for name in (said, wording))
    features = {"similarity": cosine}
    for way, judged in zip(("to_key", "from_key"), judge([(theirs, ours), (ours, theirs)]), strict=True):
        features |= {f"entails_{way}": log(judged.entails + 1e-6), f"contradicts_{way}": log(judged.contradicts + 1e-6)}
    return features


@cache
def _weights() -> Linear:
    return Linear.model_validate_json(COEFFICIENTS.read_text(encoding="utf-8"))

"""Loading what reading needs, before the first learner would wait for it."""

from functools import cache

from assessments.reading.lexicon import lexicon
from assessments.reading.spelling import by_sound
from assessments.reading.typed import units
from documents import encoders


@cache
def warm_up() -> None:
    models = encoders.usual()
    models.embedder.embed(["warm"])
    for reader in filter(None, (models.entailer, models.second_reader)):
        reader.judge([("warm", "warm")])
    if models.ranker:
        models.ranker.relevance("warm", ["warm"])
    units.readings("hours", lexicon("en"))
    by_sound()

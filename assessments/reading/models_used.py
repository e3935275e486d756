"""The models behind a strict reading: their names, for the record, and loading them before the first answer."""

from functools import cache

from django.conf import settings

from assessments.engine.observations import Reading
from assessments.reading.explanation.spelling import by_sound
from assessments.reading.lexicon import lexicon
from assessments.reading.typed import units
from documents import encoders
from documents.encoders import embedder, entailer, ranker, second_reader


def judges(with_second: bool = False) -> dict[str, str]:
    reader = (with_second or encoders.has_second_reader()) and settings.SECOND_READER_MODEL
    return {"entailer": entailer().name} | ({"second_reader": reader} if reader else {})


def behind(reading: Reading) -> dict[str, str]:
    is_read_twice = any("second_entails" in point.evidence for point in reading.points)
    return judges(with_second=True) if is_read_twice else {"entailer": entailer().name}


@cache
def warm_up() -> None:
    embedder().embed(["warm"])
    entailer().judge([("warm", "warm")])
    if settings.RANKING_MODEL:
        ranker()
    if settings.SECOND_READER_MODEL:
        second_reader().judge([("warm", "warm")])
    units.readings("hours", lexicon("en"))
    by_sound()

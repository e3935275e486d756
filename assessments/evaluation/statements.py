"""Files of statements, each with the document that does or doesn't support it."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel, ConfigDict, Field

from assessments.evaluation.marked import Words, records, validated_row


class Statement(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    id: int | str
    document: Words = Field(min_length=1)
    claim: Words = Field(min_length=1)
    supported: bool | None = None


def read_statements(path: Path) -> Iterator[Statement]:
    for line, values in records(path):
        yield validated_row(Statement, path, line, {name: value for name, value in values.items() if value != ""})


def balanced_accuracy(found: NDArray[Any], wanted: NDArray[Any]) -> float:
    return float(np.mean([(found[wanted == side] == side).mean() for side in set(wanted.tolist())]))

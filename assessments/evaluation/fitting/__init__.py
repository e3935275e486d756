"""Fitting the heads, with a module for each file of weights. All of them fit by `regression.py`."""

import tomllib
from pathlib import Path
from typing import Any

# A model wrote and labelled these.
LABELLED = Path(__file__).parents[1] / "labelled"


def labelled_lines(name: str) -> dict[str, Any]:
    return tomllib.loads((LABELLED / "talk" / f"{name}.toml").read_text(encoding="utf-8"))

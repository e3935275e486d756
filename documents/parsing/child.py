"""The child process that parses one file, writing a JSON line for each piece."""

import json
import os
import sys
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path
from typing import TextIO

from documents.parsing.blocks import Unreadable
from documents.parsing.formats import read

DAMAGED = "This file is damaged, or is not what it claims to be. Open it, save a new copy, and upload that."


def main(path: Path, out: TextIO) -> None:
    def write(kind: str, values: dict[str, object]) -> None:
        print(json.dumps([kind, values]), file=out, flush=kind != "Block")

    try:
        for piece in read(path):
            write(type(piece).__name__, asdict(piece))
    except Unreadable as fault:
        write("Unreadable", {"cause": str(fault)})
    except BrokenPipeError:
        raise
    except Exception as fault:
        # Third-party readers fail on broken files in ways of their own, and all mean the same to a trainer.
        write("Unreadable", {"cause": f"{DAMAGED} ({type(fault).__name__})"})
    out.flush()


if __name__ == "__main__":
    # Whatever a library prints must not get in among the lines.
    channel = os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)
    with suppress(BrokenPipeError):
        main(Path(sys.argv[1]), channel)

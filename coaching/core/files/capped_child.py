"""The child process of `capped`. It takes a pickled reader, and writes a pickle for each piece that it gives."""

import os
import pickle
import signal
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress

from coaching.core.config.logs import described
from coaching.core.errors import Problem
from coaching.core.files.capped import Crash

# So long after its time is up it ends by itself, in case its parent has died.
GRACE_SECONDS = 10


def pieces_of(read: Callable[[], Iterable[object]]) -> Iterator[object]:
    try:
        yield from read()
    except Problem as problem:
        yield problem
    except Exception as fault:
        # Third-party readers fail on broken files in ways of their own, and all mean the same to a trainer.
        yield Crash(type(fault).__name__, described(fault))


def main(seconds: str, *needs: str) -> None:
    signal.alarm(int(float(seconds)) + GRACE_SECONDS)
    # Whatever a library prints must not get in among the pieces.
    channel = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)
    if "django" in needs:
        import django

        django.setup()
    with suppress(BrokenPipeError):
        for piece in pieces_of(pickle.load(sys.stdin.buffer)):
            pickle.dump(piece, channel)
            channel.flush()


if __name__ == "__main__":
    main(*sys.argv[1:])

"""Reading a user's file in a child process with a cap on time and memory, so that no file can take the service down."""

import logging
import os
import pickle
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Generator, Iterable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import IO, Any, TypeVar

import psutil

from coaching.core.errors import Invalid, Problem, Unavailable

Piece = TypeVar("Piece")
ADVICE = "Split it into smaller files, or export it again."
DAMAGED = "This file is damaged, or is not what it claims to be. Open it, save a new copy, and upload that."
MOST_AT_ONCE = 2

logger = logging.getLogger(__name__)
_places = threading.BoundedSemaphore(MOST_AT_ONCE)


@dataclass(frozen=True)
class Caps:
    seconds: float
    megabytes: int


@dataclass(frozen=True)
class Crash:
    """An exception in the child, without its message, which may quote the file."""

    name: str
    exceptions: list[dict[str, object]]


# For a file that is read while someone waits for the page.
IN_A_REQUEST = Caps(seconds=60, megabytes=500)


def call(read: Callable[[], Piece], caps: Caps | None = None, *, needs_django: bool = False) -> Piece:
    """Returns what `read` does, or raises its `Problem`. It must be picklable, and must not use the database."""
    caps = caps or IN_A_REQUEST
    # Or many files at once would multiply the cap.
    if not _places.acquire(timeout=caps.seconds):
        raise Unavailable("reader_busy", "Other files are being read at the moment. Try again shortly.")
    try:
        result: Piece
        [result] = stream(partial(_alone, read), caps, needs_django=needs_django)
        return result
    finally:
        _places.release()


def _alone(read: Callable[[], Piece]) -> list[Piece]:
    return [read()]


def stream(
    read: Callable[[], Iterable[Piece]], caps: Caps, *, needs_django: bool = False
) -> Generator[Piece, None, None]:
    """As `call`, for a reader that gives its result piece by piece."""
    with _start(caps, needs_django) as child:
        assert child.stdin and child.stdout
        breaches: list[str] = []
        threading.Thread(target=_watch, args=(child, caps, breaches), daemon=True).start()
        try:
            with suppress(BrokenPipeError), child.stdin:
                pickle.dump(read, child.stdin)
            yield from _pieces_from(child.stdout)
            if child.wait():
                cause = breaches[0] if breaches else "The reader crashed on this file."
                raise Invalid("unreadable_file", f"{cause} {ADVICE}")
        finally:
            child.kill()


def _start(caps: Caps, needs_django: bool) -> "subprocess.Popen[bytes]":
    # It imports from where this process does, and not from the working folder.
    env = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path), "DJANGO_SETTINGS_MODULE": "coaching.settings"}
    command = [sys.executable, "-P", "-m", "coaching.core.files.capped_child", str(caps.seconds)]
    command += ["django"] if needs_django else []
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, env=env)


def _pieces_from(pipe: IO[bytes]) -> Iterable[Any]:
    while True:
        try:
            piece = pickle.load(pipe)
        except (EOFError, pickle.UnpicklingError):
            # The child has ended, perhaps killed halfway through a piece.
            return
        if isinstance(piece, Problem):
            raise piece
        if isinstance(piece, Crash):
            logger.warning("A reader failed on a file", extra={"facts": {"exceptions": piece.exceptions}})
            raise Invalid("unreadable_file", f"{DAMAGED} ({piece.name})")
        yield piece


def _watch(child: "subprocess.Popen[bytes]", caps: Caps, breaches: list[str]) -> None:
    """Kills the child if it passes the limit on time or memory, and adds the cause to `breaches`.

    Resident memory is watched, since a limit on address space breaks ONNX Runtime and does nothing on macOS.
    """
    deadline = time.monotonic() + caps.seconds
    with suppress(psutil.NoSuchProcess):
        process = psutil.Process(child.pid)
        while child.returncode is None and not breaches:
            if time.monotonic() > deadline:
                breaches.append(f"Reading this file took over {caps.seconds:g} seconds.")
            elif process.memory_info().rss > caps.megabytes * 2**20:
                breaches.append(f"Reading this file took over {caps.megabytes} MB of memory.")
            else:
                time.sleep(0.05)
        child.kill()

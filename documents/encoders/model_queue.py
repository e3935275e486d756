"""Sharing the processor between pieces of work that need the models.

One piece has its turn at a time, since one run of a model uses every core and Python runs one thread anyway. Before
each batch it gives way to quick work, and to any piece that has had less. Quick work never waits for a turn.
"""

import threading
import time
from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from weakref import WeakValueDictionary

# Pieces are served in their order of coming, until one has had this many seconds. Each second more puts it back.
USUAL_SECONDS, SETBACK_SECONDS = 1.0, 50
# A piece that runs no model for this long is waiting for something else, and loses its turn.
IDLE_SECONDS = 1.0
MOST_PAUSE = 0.25


@dataclass(eq=False)
class Account:
    """What one owner's pieces have had between them."""

    began: float = field(default_factory=lambda: time.monotonic())
    served: float = 0.0

    @property
    def due(self) -> float:
        return self.began + SETBACK_SECONDS * max(0.0, self.served - USUAL_SECONDS)


@dataclass(eq=False)
class Piece:
    account: Account
    since: float = 0.0
    is_in_a_model: bool = False


class ModelQueue:
    def __init__(self) -> None:
        self.changed = threading.Condition()
        self.accounts: WeakValueDictionary[Hashable, Account] = WeakValueDictionary()
        self.holder: Piece | None = None
        self.waiting: list[Piece] = []
        self.quick = 0

    def take(self, piece: Piece, for_a_model: bool = False) -> None:
        with self.changed:
            self.waiting.append(piece)
            self.leave(piece)
            while not (self.is_free() and min(self.waiting, key=lambda each: each.account.due) is piece):
                self.changed.wait(IDLE_SECONDS)
            self.waiting.remove(piece)
            self.holder, piece.since, piece.is_in_a_model = piece, time.monotonic(), for_a_model
            self.changed.wait_for(lambda: not self.quick, MOST_PAUSE)

    def is_free(self) -> bool:
        holder = self.holder
        return holder is None or (not holder.is_in_a_model and time.monotonic() - holder.since > IDLE_SECONDS)

    def charge(self, piece: Piece) -> None:
        now = time.monotonic()
        piece.account.served, piece.since, piece.is_in_a_model = piece.account.served + now - piece.since, now, False

    def leave(self, piece: Piece) -> None:
        with self.changed:
            if self.holder is piece:
                self.charge(piece)
                self.holder = None
                # Waking the others for nothing would cost more than a small batch does.
                if piece not in self.waiting or min(self.waiting, key=lambda each: each.account.due) is not piece:
                    self.changed.notify_all()


_queue = ModelQueue()
_piece: ContextVar[Piece | None] = ContextVar("piece", default=None)


@contextmanager
def shared(owner: Hashable) -> Iterator[None]:
    """Waits for a turn. The caller must hold no lock or database connection that others may need meanwhile."""
    with _queue.changed:
        piece = Piece(_queue.accounts.setdefault(owner, Account()))
    token = _piece.set(piece)
    try:
        _queue.take(piece)
        yield
    finally:
        _queue.leave(piece)
        _piece.reset(token)


@contextmanager
def quick() -> Iterator[None]:
    with _queue.changed:
        _queue.quick += 1
    try:
        yield
    finally:
        with _queue.changed:
            _queue.quick -= 1
            if not _queue.quick:
                _queue.changed.notify_all()


@contextmanager
def batch() -> Iterator[None]:
    if piece := _piece.get():
        _queue.take(piece, for_a_model=True)
    try:
        yield
    finally:
        if piece:
            _queue.charge(piece)


def step_aside() -> None:
    """Gives the turn up until the next batch, before a wait that needs no processor."""
    if piece := _piece.get():
        _queue.leave(piece)

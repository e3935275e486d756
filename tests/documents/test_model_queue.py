"""Who gets the models next. The clock is a fake, so nothing here depends on speed."""

import threading
from types import SimpleNamespace

import pytest

from documents.encoders import model_queue
from tests.end_to_end.service import eventually


@pytest.fixture
def clock(monkeypatch):
    now = SimpleNamespace(seconds=0.0)
    monkeypatch.setattr(model_queue, "time", SimpleNamespace(monotonic=lambda: now.seconds))
    monkeypatch.setattr(model_queue, "_queue", model_queue.ModelQueue())
    return now


def waiting(owner, served):
    def work():
        with model_queue.shared(owner), model_queue.batch():
            served.append(owner)

    count = len(model_queue._queue.waiting)
    (thread := threading.Thread(target=work)).start()
    eventually(lambda: len(model_queue._queue.waiting) > count)
    return thread


@pytest.mark.parametrize(("seconds", "order"), [(0.5, ["essay", "essay", "short"]), (5, ["short", "essay", "essay"])])
def test_long_work_gives_way_and_its_owners_next_piece_with_it(clock, seconds, order):
    served = []
    with model_queue.shared("essay"):
        with model_queue.batch():
            clock.seconds += seconds
            threads = [waiting("essay", served), waiting("short", served)]
        with model_queue.batch():
            served.append("essay")
    for thread in threads:
        thread.join()
    assert served == order


def test_someone_who_waits_for_something_else_loses_their_turn(clock):
    served = []
    with model_queue.shared("downloading"):
        thread = waiting("short", served)
        assert not served
        clock.seconds += 2
        thread.join()
    assert served == ["short"]

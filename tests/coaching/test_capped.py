import threading
from functools import partial

import pytest

from coaching.core.config.logs import JsonFormatter
from coaching.core.errors import Invalid, Unavailable
from coaching.core.files import capped

pytestmark = pytest.mark.usefixtures("real_caps")


def test_a_readers_crash_is_a_refusal_and_is_logged_without_the_files_text(caplog):
    with pytest.raises(Invalid, match=r"damaged.*\(ValueError\)"):
        capped.call(partial(int, "quokka"))
    logged = JsonFormatter().format(caplog.records[0])
    assert ("builtins.ValueError" in logged, "quokka" in logged) == (True, False)


def test_a_file_is_turned_away_while_too_many_others_are_read(monkeypatch):
    monkeypatch.setattr(capped, "_places", places := threading.BoundedSemaphore(1))
    with places, pytest.raises(Unavailable, match="Other files are being read"):
        capped.call(int, capped.Caps(0.01, 100))
    with pytest.raises(Invalid, match="over 0 seconds"):
        capped.call(partial(len, b"x" * 10**7), capped.Caps(0, 100))
    assert capped.call(partial(int, "7")) == 7

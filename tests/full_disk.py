import resource
from contextlib import contextmanager
from unittest.mock import patch


@contextmanager
def room_for(size):
    """No file can grow beyond this size, much as on a full disk."""
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, before[1]))
    try:
        # Python would cache a module that is first imported now, cut short.
        with patch("sys.dont_write_bytecode", True):
            yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)

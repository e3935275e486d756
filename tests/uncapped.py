"""Reading files in the test's own process, since a child takes a second or two to start.

Tests of the caps and of real files ask for the fixture `real_caps`, and a running service always starts the child.
"""

import pickle
from io import BytesIO

from coaching.core.files import capped, capped_child


def stream(read, caps, *, needs_django=False):
    """Stands in for `capped.stream`. The reader and its pieces are pickled all the same."""
    for piece in capped_child.pieces_of(pickle.loads(pickle.dumps(read))):
        yield from capped._pieces_from(BytesIO(pickle.dumps(piece)))

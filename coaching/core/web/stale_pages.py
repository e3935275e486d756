"""What was shown is what is done: a form carries the state that its page showed, and is refused if that has moved."""

import hashlib

from coaching.core.errors import Conflict


def digest(*state: object) -> str:
    """The value for a form's hidden `page_digest` field."""
    return hashlib.sha256(repr(state).encode()).hexdigest()[:16]


def check(page_digest: str | None, now: str, moved: str) -> None:
    """Call it under the lock that guards the state. `page_digest` is None for a caller that has no page."""
    if page_digest is not None and page_digest != now:
        raise Conflict("page_outdated", f"{moved} Nothing was changed. Look again, and repeat it if you still want to.")

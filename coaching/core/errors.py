"""Refusals that a user can act on. Every app raises these, and the API, admin and commands each show them."""

from collections.abc import Sequence


class Problem(Exception):
    status = 400

    def __init__(self, code: str, detail: str, causes: Sequence[str] = ()) -> None:
        super().__init__(detail)
        self.code, self.detail, self.causes = code, detail, list(causes)

    def __reduce__(self) -> tuple[object, ...]:
        """So that one can come back from a child process."""
        return type(self), (self.code, self.detail, self.causes)


class Invalid(Problem):
    status = 400


class Forbidden(Problem):
    status = 403


class NotFound(Problem):
    status = 404


class Conflict(Problem):
    status = 409


class TooLarge(Problem):
    status = 413


class TooMany(Problem):
    status = 429


class Unavailable(Problem):
    status = 503


BY_STATUS = {kind.status: kind for kind in Problem.__subclasses__()}

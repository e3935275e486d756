"""What a browser remembers between leaving for the provider and coming back."""

from typing import TypedDict

from coaching.accounts.sso.claims import Refusal


class State(TypedDict):
    next: str
    # For an operator's trial, the revision of the provider's settings that is being tried.
    trial: int | None


def stale() -> Refusal:
    return Refusal(
        "stale_sign_in",
        "This sign-in has been used already, is over ten minutes old, or was begun in another browser. Start again.",
    )

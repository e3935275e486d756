"""What rests on documents. It lies in higher layers, which `coaching/wiring.py` plugs in."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from django.contrib.auth.models import User
from django.dispatch import Signal

from coaching.core.hooks import Hook
from coaching.core.web.consequences import Consequence
from documents.models import Document, Edition

of_deleting = Hook[Callable[[Document, User], Iterable[Consequence]]]()
# Each is given the edition, and the one that would be in force without it.
of_withdrawing = Hook[Sequence[Callable[[Edition, Edition, User], Iterable[Consequence]]]]()
# Sent with the `edition` and the one that is now `in_force`, in the transaction that withdraws it.
edition_withdrawn = Signal()


@dataclass(frozen=True)
class Use:
    document_id: int
    # "Assessment", "Draft" or "Programme".
    kind: str
    title: str
    address: str


# Each gives what the user's team has made from some documents, in one query.
uses = Hook[Sequence[Callable[[Sequence[Document], User], Iterable[Use]]]]()

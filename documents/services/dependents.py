"""What rests on documents. It is on higher floors, which add to these lists at start-up."""

from collections.abc import Callable, Iterable

from django.contrib.auth.models import User
from django.dispatch import Signal

from coaching.core.web.consequences import Consequence
from documents.models import Document, Edition

of_deleting: list[Callable[[Document, User], Iterable[Consequence]]] = []
# Each is given the edition, and the one that would be in force without it.
of_withdrawing: list[Callable[[Edition, Edition, User], Iterable[Consequence]]] = []
# Sent with the `edition` and the one that is now `in_force`, in the transaction that withdraws it.
edition_withdrawn = Signal()

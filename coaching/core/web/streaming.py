"""Sending a download as it is made."""

import hashlib
from collections.abc import AsyncIterator, Iterable, Iterator
from io import RawIOBase
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile

from asgiref.sync import sync_to_async


async def piece_by_piece(pieces: Iterator[bytes]) -> AsyncIterator[bytes]:
    """Under ASGI, Django would gather a plain iterator in memory."""
    while (piece := await sync_to_async(lambda: next(pieces, None))()) is not None:
        yield piece


class _Outlet(RawIOBase):
    def __init__(self) -> None:
        self.held = bytearray()

    def write(self, data: Any) -> int:
        self.held += data
        return len(data)

    def drained(self) -> bytes:
        written, self.held = bytes(self.held), bytearray()
        return written


def zipped(files: Iterable[tuple[str, bytes]]) -> Iterator[bytes]:
    """A ZIP archive of these names and contents, and of a `SHA256SUMS` that lists them."""
    outlet, sums = _Outlet(), []
    with ZipFile(outlet, "w", ZIP_DEFLATED) as archive:
        for name, content in files:
            archive.writestr(name, content)
            sums.append(f"{hashlib.sha256(content).hexdigest()}  {name}\n")
            yield outlet.drained()
        archive.writestr("SHA256SUMS", "".join(sums))
    yield outlet.drained()

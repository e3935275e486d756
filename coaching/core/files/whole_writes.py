"""Writing a file whole or not at all."""

import secrets
import shutil
from pathlib import Path
from typing import IO


def write_whole(content: IO[bytes], target: Path, mode: int = 0o666) -> None:
    """Gives the file its name only once it is whole, so a full disk leaves no part, and spoils no earlier file."""
    if target.exists() and not target.is_file():
        # A pipe or a device must not be replaced.
        return _copy(content, target)
    target = target.resolve()
    part = target.with_name(f"{target.name}.{secrets.token_hex(4)}.part")
    try:
        part.touch(mode)
        _copy(content, part)
        part.replace(target)
    finally:
        part.unlink(missing_ok=True)
    return None


def _copy(content: IO[bytes], path: Path) -> None:
    with path.open("wb") as written:
        shutil.copyfileobj(content, written)

"""The folder that holds one installation's data and secrets."""

import os
import secrets
import tempfile
from pathlib import Path


def home() -> Path:
    data = Path(os.environ.get("XDG_DATA_HOME") or Path.home() / ".local/share")
    return Path(os.environ.get("PLUMBLINE_HOME") or data / "plumbline").expanduser().resolve()


def cache_dir() -> Path:
    """The folder for downloads that every installation on the machine can share."""
    caches = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
    return Path(os.environ.get("PLUMBLINE_CACHE") or caches / "plumbline").expanduser().resolve()


def write_private(path: Path, text: str, *, replace: bool = True) -> None:
    """Writes a file that only its owner can read, and that is never seen half written."""
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    handle, draft = tempfile.mkstemp(dir=path.parent)
    try:
        with os.fdopen(handle, "w", encoding="utf-8") as file:
            file.write(text)
        (os.replace if replace else os.link)(draft, path)
    except FileExistsError:
        pass
    finally:
        Path(draft).unlink(missing_ok=True)


def secret_key() -> str:
    path = home() / "secret_key"
    if not path.exists():
        write_private(path, secrets.token_urlsafe(50), replace=False)
    return path.read_text()

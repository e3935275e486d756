"""Where exported encoders are kept."""

import hashlib
import logging
import shutil
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

from filelock import FileLock

from coaching.core.errors import Unavailable
from documents.encoders.revisions import source_of

logger = logging.getLogger(__name__)

# Part of the folder's name. Raise it when an export's inputs or outputs change.
EXPORT_FORMAT = 1


def folder_for(kind: str, name: str, cache_dir: Path) -> Path:
    digest = hashlib.sha256("@".join(filter(None, source_of(name))).encode()).hexdigest()[:8]
    return cache_dir / "encoders" / f"{kind}-{Path(name).name}-{digest}-{EXPORT_FORMAT}"


def last_failure(folder: Path) -> str:
    """Why the last try at this export failed, in whichever process shares the cache. Empty if it did not."""
    note = Path(f"{folder}.failed")
    return note.read_text(encoding="utf-8") if note.exists() and not folder.exists() else ""


def exported(kind: str, name: str, cache_dir: Path, report: Callable[[str], object] = logger.warning) -> Path:
    folder = folder_for(kind, name, cache_dir)
    if not folder.exists():
        folder.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(f"{folder}.lock"):
            if not folder.exists():
                report(f"Downloading {name} and converting it to ONNX (first run only)")
                _export_in_child(kind, name, folder)
                report(f"{name} is ready")
    return folder


def _export_in_child(kind: str, name: str, folder: Path) -> None:
    """Exports a model to ONNX in a child process, which gives back the gigabyte or more that PyTorch takes."""
    draft = Path(f"{folder}.part")
    shutil.rmtree(draft, ignore_errors=True)
    command = [sys.executable, "-m", "documents.encoders.export", kind, name, str(draft)]
    done = subprocess.run(command, capture_output=True, text=True)
    if done.returncode:
        cause = "\n".join(done.stderr.strip().splitlines()[-3:]) or "the conversion was killed; it may lack memory"
        detail = f"The model {name} could not be prepared: {cause}"
        Path(f"{folder}.failed").write_text(detail, encoding="utf-8")
        # The log leaves out what exceptions say.
        logger.error("%s", detail)
        raise Unavailable("model_unavailable", detail)
    draft.rename(folder)

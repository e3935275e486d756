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

logger = logging.getLogger(__name__)

# Part of the folder's name. Raise it when an export's inputs or outputs change.
EXPORT_FORMAT = 1


def exported(kind: str, name: str, cache_dir: Path, report: Callable[[str], object] = logger.info) -> Path:
    digest = hashlib.sha256(name.encode()).hexdigest()[:8]
    folder = cache_dir / "encoders" / f"{kind}-{Path(name).name}-{digest}-{EXPORT_FORMAT}"
    if not folder.exists():
        folder.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(f"{folder}.lock"):
            if not folder.exists():
                report(f"Downloading {name} and converting it to ONNX (first run only)")
                _export_in_child(kind, name, folder)
    return folder


def _export_in_child(kind: str, name: str, folder: Path) -> None:
    """Exports a model to ONNX in a child process, which gives back the gigabyte or more that PyTorch takes."""
    draft = Path(f"{folder}.part")
    shutil.rmtree(draft, ignore_errors=True)
    command = [sys.executable, "-m", "documents.encoders.export", kind, name, str(draft)]
    done = subprocess.run(command, capture_output=True, text=True)
    if done.returncode:
        cause = "\n".join(done.stderr.strip().splitlines()[-3:])
        raise Unavailable("model_unavailable", f"The model {name} could not be prepared: {cause}")
    draft.rename(folder)

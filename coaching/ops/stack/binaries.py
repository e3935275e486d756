"""Installing PostgreSQL, pgvector and Valkey from conda-forge, once for the machine."""

import asyncio
import os
import sys
from pathlib import Path

from filelock import FileLock

from coaching.core.config.home import cache_dir
from coaching.ops.stack import StackError

# A data folder opens under no other major version.
POSTGRES_MAJOR = 17
# Bounded, and not pinned, so that a new installation gets their security fixes.
PACKAGES = [f"postgresql {POSTGRES_MAJOR}.*", "pgvector 0.8.*", "valkey-server >=8,<9.2"]


def _prefix() -> Path:
    # As root, PostgreSQL runs as another user, to whom root's home is closed.
    base = Path("/var/cache/plumbline") if os.geteuid() == 0 else cache_dir()
    return base / f"servers-{POSTGRES_MAJOR}"


def program(name: str) -> str:
    target = _prefix()
    if not (target / "installed").exists():
        umask = os.umask(0o022)
        try:
            target.mkdir(parents=True, exist_ok=True)
            with FileLock(f"{target}.lock"):
                if not (target / "installed").exists():
                    _install_servers(target)
        finally:
            os.umask(umask)
    return str(target / "bin" / name)


def _install_servers(target: Path) -> None:
    print("Installing PostgreSQL, pgvector and Valkey from conda-forge (first run only)", file=sys.stderr)
    try:
        install(PACKAGES, target)
    except Exception as fault:
        advice = "Check the network, or set DATABASE_URL and REDIS_URL to servers of your own."
        raise StackError(f"PostgreSQL and Valkey could not be installed: {fault}\n{advice}") from fault
    (target / "installed").touch()


def install(packages: list[str], target: Path) -> None:
    import rattler

    records = asyncio.run(rattler.solve(["conda-forge"], packages, virtual_packages=rattler.VirtualPackage.detect()))
    cache = _prefix().parent / "packages"
    asyncio.run(rattler.install(records, target, cache_dir=cache, show_progress=sys.stderr.isatty()))

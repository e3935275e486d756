"""Private servers run while any command uses them: the first one in starts them, and the last one out stops them."""

import fcntl
import os
import signal
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from filelock import FileLock

from coaching.core.config.home import home
from coaching.ops.stack import postgres, valkey
from coaching.ops.stack.addresses import Addresses, free_port


def guard(name: str) -> FileLock:
    home().mkdir(mode=0o700, parents=True, exist_ok=True)
    (home() / "run").mkdir(exist_ok=True)
    return FileLock(home() / "run" / f"{name}.lock")


@contextmanager
def running() -> Iterator[None]:
    changing = guard("servers")
    with (home() / "run" / "users").open("a") as users:
        try:
            with changing:
                fcntl.flock(users, fcntl.LOCK_SH)
                _start_missing(may_move=True)
            yield
        finally:
            with changing:
                try:
                    fcntl.flock(users, fcntl.LOCK_EX | fcntl.LOCK_NB)
                except BlockingIOError:
                    pass
                else:
                    _stop()
                fcntl.flock(users, fcntl.LOCK_UN)


def revive() -> None:
    """Restarts any private server that has stopped, on the same port, which the running processes know."""
    with guard("servers"):
        _start_missing(may_move=False)


def _start_missing(may_move: bool) -> None:
    for variable, server, port in (("DATABASE_URL", postgres, "postgres_port"), ("REDIS_URL", valkey, "valkey_port")):
        if os.environ.get(variable) or server.DAEMON.process():
            continue
        addresses = Addresses.load()
        if may_move:
            addresses = replace(addresses, **{port: free_port(getattr(addresses, port)) or free_port()})  # type: ignore[arg-type]
            addresses.save()
        server.start(addresses)


def _stop() -> None:
    # For PostgreSQL, SIGINT is the shutdown that doesn't wait for clients.
    postgres.DAEMON.signal(signal.SIGINT)
    valkey.DAEMON.signal()
    postgres.DAEMON.wait_or_kill(30)
    valkey.DAEMON.wait_or_kill(5)

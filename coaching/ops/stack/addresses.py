"""Where the private servers listen. TCP on loopback, since a socket's path can't be as long as a home's may be."""

import json
import os
import secrets
import socket
from dataclasses import asdict, dataclass

from coaching.core.home import home, write_private


@dataclass(frozen=True)
class Addresses:
    password: str
    postgres_port: int = 0
    valkey_port: int = 0

    @classmethod
    def load(cls) -> "Addresses":
        path = home() / "servers.json"
        return cls(**json.loads(path.read_text())) if path.exists() else cls(secrets.token_hex(24))

    def save(self) -> None:
        write_private(home() / "servers.json", json.dumps(asdict(self)))


def database_url() -> str:
    private = Addresses.load()
    return (
        os.environ.get("DATABASE_URL")
        or f"postgres://plumbline:{private.password}@127.0.0.1:{private.postgres_port}/postgres"
    )


def redis_url() -> str:
    private = Addresses.load()
    return os.environ.get("REDIS_URL") or f"redis://:{private.password}@127.0.0.1:{private.valkey_port}/0"


def free_port(wanted: int = 0) -> int | None:
    """Returns the wanted port if it is free, or None if it is taken. For 0 it returns any free port."""
    with socket.socket() as probe:
        probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        try:
            probe.bind(("127.0.0.1", wanted))
        except (OSError, OverflowError):
            return None
        return int(probe.getsockname()[1])

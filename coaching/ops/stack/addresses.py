"""Where the servers listen: the operator's own, or the private ones.

Those use TCP on loopback, since a socket's path can't be as long as a home's may be.
"""

import json
import os
import re
import secrets
import socket
from dataclasses import asdict, dataclass

from coaching.core.config.home import home, write_private

DJANGO_OPTIONS = ("CONN_MAX_AGE", "ATOMIC_REQUESTS", "AUTOCOMMIT", "DISABLE_SERVER_SIDE_CURSORS", "CONN_HEALTH_CHECKS")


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


def libpq_url() -> str:
    """The database's address without Django's own options, which psycopg and pg_dump refuse."""
    address, _, query = database_url().partition("?")
    kept = [option for option in query.split("&") if option.partition("=")[0].upper() not in DJANGO_OPTIONS]
    return f"{address}?{'&'.join(kept)}".removesuffix("?")


def redis_url() -> str:
    private = Addresses.load()
    url = os.environ.get("REDIS_URL") or f"redis://:{private.password}@127.0.0.1:{private.valkey_port}/0"
    # Celery checks no certificate unless it is told to.
    is_unchecked = url.startswith("rediss://") and "ssl_cert_reqs=" not in url
    return f"{url}{'&' if '?' in url else '?'}ssl_cert_reqs=required" if is_unchecked else url


def email_url(given: str) -> str:
    """The mail server's address. Port 465 speaks TLS from the start, where django-environ would try STARTTLS."""
    return re.sub(r"^(?:smtps|smtp\+tls)(?=://[^/?]*:465(?:[/?]|$))", "smtp+ssl", given) or "consolemail://"


def free_port(wanted: int = 0) -> int | None:
    """Returns the wanted port if it is free, or None if it is taken. For 0 it returns any free port."""
    with socket.socket() as probe:
        probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        try:
            probe.bind(("127.0.0.1", wanted))
        except (OSError, OverflowError):
            return None
        return int(probe.getsockname()[1])

"""The private PostgreSQL server."""

import os
import pwd
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

import psycopg

from coaching.core.config.home import home
from coaching.ops.stack import StackError
from coaching.ops.stack.addresses import Addresses, database_url
from coaching.ops.stack.binaries import program
from coaching.ops.stack.processes import Daemon

DAEMON = Daemon("postgres")
# Compiling a query costs more than running any of ours.
SETTINGS = [
    "listen_addresses=127.0.0.1",
    "unix_socket_directories=",
    "max_connections=200",
    "jit=off",
    # A failing statement, or the row that it failed on, may hold a learner's text.
    "log_min_error_statement=panic",
    "log_error_verbosity=terse",
]


def start(addresses: Addresses) -> None:
    data = home() / "postgres"
    if not data.exists():
        _initialise(data, addresses.password)
    settings = [argument for setting in SETTINGS for argument in ("-c", setting)]
    DAEMON.start(
        [program("postgres"), "-D", _data_path_for_server(data), "-p", str(addresses.postgres_port), *settings],
        **_process_options(data),
    )
    DAEMON.wait_until(_answers, 120)


def _answers() -> bool:
    try:
        psycopg.connect(database_url(), connect_timeout=2).close()
    except psycopg.OperationalError:
        return False
    return True


def _initialise(data: Path, password: str) -> None:
    draft = data.with_suffix(".part")
    shutil.rmtree(draft, ignore_errors=True)
    draft.mkdir(mode=0o700)
    options = _process_options(draft)
    reading, writing = os.pipe()
    os.write(writing, password.encode())
    os.close(writing)
    if "user" in options:
        os.chown(draft, options["user"], options["group"])
        os.fchown(reading, options["user"], options["group"])
    locale = ["--encoding=UTF8", "--locale=en_US.UTF-8" if sys.platform == "darwin" else "--locale=C.UTF-8"]
    command = [
        program("initdb"),
        "-D",
        _data_path_for_server(draft),
        "-U",
        "plumbline",
        "--auth=scram-sha-256",
        f"--pwfile=/dev/fd/{reading}",
        *locale,
    ]
    done = subprocess.run(command, capture_output=True, text=True, pass_fds=[reading], **options)
    os.close(reading)
    if done.returncode:
        raise StackError(f"The database could not be created: {done.stderr.strip()}")
    draft.rename(data)


def _process_options(data: Path) -> dict[str, Any]:
    """Returns the subprocess options for a data folder. PostgreSQL refuses to run as root, so root uses `nobody`."""
    if os.geteuid():
        return {"cwd": data}
    account = pwd.getpwnam("nobody")
    return {"cwd": data, "user": account.pw_uid, "group": account.pw_gid, "extra_groups": []}


def _data_path_for_server(data: Path) -> str:
    """Returns the path by which the server reaches its data folder.

    The folders above the data may be closed to the server's user, who can still reach its own working folder.
    """
    return "/proc/self/cwd" if os.geteuid() == 0 and sys.platform == "linux" else str(data)

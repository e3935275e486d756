"""The web process, the workers and beat: the same four that docker-compose.yml runs."""

import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import requests

from coaching.core.config.home import home
from coaching.ops.stack import StackError, servers
from coaching.ops.stack.processes import Daemon

STARTING_SECONDS = 300
STOPPING_SECONDS = 8
RESTART_PAUSE = 1.0


def commands(port: int) -> dict[Daemon, list[str]]:
    celery = [sys.executable, "-m", "celery", "--quiet", "--app", "coaching.celery"]
    worker = [*celery, "worker", "--pool", "threads", "--without-gossip", "--without-mingle", "--without-heartbeat"]
    web = [sys.executable, "-m", "uvicorn", "coaching.asgi:application", "--lifespan", "off", "--no-access-log"]
    return {
        Daemon("web"): [*web, "--host", "127.0.0.1", "--port", str(port), "--timeout-graceful-shutdown", "3"],
        Daemon("worker"): [*worker, "--queues", "turns", "--concurrency", "8", "--hostname", "turns@%h"],
        Daemon("ingest"): [
            "nice",
            "-n",
            "19",
            *worker,
            "--queues",
            "ingest",
            "--concurrency",
            "1",
            "--hostname",
            "ingest@%h",
        ],
        Daemon("beat"): [*celery, "beat", "--scheduler", "celery.beat:Scheduler"],
    }


class Supervisor:
    def __init__(self, port: int) -> None:
        self.url, self.commands = f"http://127.0.0.1:{port}", commands(port)

    @contextmanager
    def running(self) -> Iterator[None]:
        try:
            for daemon in self.commands:
                self.start(daemon)
            self.wait_until_healthy()
            yield
        finally:
            self.stop()

    def start(self, daemon: Daemon) -> None:
        # After uvicorn's own five seconds, a busy server can close a connection just as the next message arrives on it.
        defaults = {"PLUMBLINE_URL": self.url, "UVICORN_TIMEOUT_KEEP_ALIVE": "75"}
        # Not in the caller's folder, where one named `documents` would be imported in place of ours.
        daemon.start(self.commands[daemon], cwd=home() / "run", env={**defaults, **os.environ})
        if self.commands[daemon][0] == "nice" and (process := daemon.process()):
            # Linux shares the processor between sessions first, so `nice` alone does nothing for a daemon.
            with suppress(OSError):
                Path(f"/proc/{process.pid}/autogroup").write_text("19")

    def wait_until_healthy(self) -> None:
        deadline = time.monotonic() + STARTING_SECONDS
        with requests.Session() as client:
            client.trust_env = False
            while not self.is_healthy(client):
                for daemon in self.commands:
                    if not daemon.process():
                        raise daemon.failure()
                if time.monotonic() > deadline:
                    raise StackError(
                        f"The service was not healthy after {STARTING_SECONDS} s. See the logs in {home() / 'logs'}."
                    )
                time.sleep(0.2)

    def is_healthy(self, client: requests.Session) -> bool:
        try:
            return client.get(f"{self.url}/healthz", timeout=5, allow_redirects=False).status_code == 200
        except requests.RequestException:
            return False

    def keep_running(self, report: Callable[[str], object]) -> None:
        while True:
            time.sleep(RESTART_PAUSE)
            try:
                servers.revive()
            except StackError as fault:
                report(str(fault))
            for daemon in self.commands:
                if not daemon.process():
                    report(f"{daemon.name} stopped, and is being started again. See {daemon.log}.")
                    self.start(daemon)

    def stop(self) -> None:
        for daemon in self.commands:
            daemon.signal()
        for daemon in self.commands:
            daemon.wait_or_kill(STOPPING_SECONDS)

"""Processes that are known by a file, so that a later command can find and stop what an earlier one left."""

import os
import signal
import subprocess
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import psutil

from coaching.core.config.home import home, write_private
from coaching.ops.stack import StackError

LARGEST_LOG = 20 * 1024 * 1024


@dataclass(frozen=True)
class Daemon:
    name: str

    @property
    def record(self) -> Path:
        return home() / "run" / f"{self.name}.pid"

    @property
    def log(self) -> Path:
        return home() / "logs" / f"{self.name}.log"

    def process(self) -> psutil.Process | None:
        """Returns the running process, if any. Its start time is checked, since an id may pass to another program."""
        with suppress(FileNotFoundError, psutil.Error):
            pid, started = self.record.read_text().split()
            process = psutil.Process(int(pid))
            if abs(process.create_time() - float(started)) < 2:
                if process.status() != psutil.STATUS_ZOMBIE:
                    return process
                with suppress(ChildProcessError):
                    os.waitpid(process.pid, os.WNOHANG)
        return None

    def start(self, command: Sequence[str], **options: Any) -> None:
        self.log.parent.mkdir(parents=True, exist_ok=True)
        if self.log.exists() and self.log.stat().st_size > LARGEST_LOG:
            self.log.replace(self.log.with_suffix(".old"))
        with self.log.open("ab") as log:
            # In a session of its own, so that Ctrl-C reaches only the supervisor, which stops things in order.
            child = subprocess.Popen(
                command, stdin=subprocess.DEVNULL, stdout=log, stderr=log, start_new_session=True, **options
            )
        write_private(self.record, f"{child.pid} {psutil.Process(child.pid).create_time()}")
        # It is followed through its record from here on, and may outlive this process.
        child.returncode = 0

    def wait_until(self, is_ready: Callable[[], bool], seconds: float) -> None:
        deadline = time.monotonic() + seconds
        while not is_ready():
            if self.process() is None or time.monotonic() > deadline:
                raise self.failure()
            time.sleep(0.05)

    def failure(self) -> StackError:
        tail = "\n".join(self.log.read_text(errors="replace").splitlines()[-8:])
        return StackError(f"{self.name} did not start. The end of {self.log}:\n{tail}")

    def signal(self, number: int = signal.SIGTERM) -> None:
        with suppress(psutil.Error):
            if process := self.process():
                process.send_signal(number)

    def wait_or_kill(self, seconds: float) -> None:
        process, deadline = self.process(), time.monotonic() + seconds
        while self.process() and time.monotonic() < deadline:
            time.sleep(0.05)
        if process:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(process.pid, signal.SIGKILL)
            while self.process():
                time.sleep(0.05)
        self.record.unlink(missing_ok=True)

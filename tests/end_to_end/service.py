"""The whole service as a user starts it: real servers, workers and models."""

import json
import os
import re
import ssl
import subprocess
import sys
import time

import httpx
import psutil

from coaching.ops.stack.addresses import free_port

PLUMBLINE = [sys.executable, "-m", "coaching"]


def eventually(check, seconds=120):
    deadline = time.monotonic() + seconds
    while not (found := check()):
        assert time.monotonic() < deadline, "it did not happen in time"
        time.sleep(0.1)
    return found


class Service:
    def __init__(self, home, *flags):
        self.home, self.port, self.process = home, free_port(), None
        self.tokens, self.flags = {}, flags
        self.url, self.output = f"http://127.0.0.1:{self.port}", home.parent / "up.log"
        self.env = {name: value for name, value in os.environ.items() if name != "DJANGO_SETTINGS_MODULE"}
        self.env |= {"PLUMBLINE_HOME": str(home), "PLUMBLINE_AUDIT_SHARE": "0", "NO_PROXY": "127.0.0.1,localhost"}
        self.env["PLUMBLINE_ORIGINS"] = f"http://localhost:{self.port}"
        self.env["PLUMBLINE_WEBHOOK_NETWORKS"] = "127.0.0.1"

    def start(self):
        with self.output.open("w") as log:
            self.process = subprocess.Popen(
                [*PLUMBLINE, "up", *self.flags, "--port", str(self.port)], env=self.env, stdout=log, stderr=log
            )
        eventually(lambda: "Plumbline is running" in self.output.read_text() or self.process.poll() is not None, 600)
        assert self.process.poll() is None, self.output.read_text()

    def stop(self):
        self.process.terminate()
        return self.process.wait(90)

    @property
    def servers(self):
        known = json.loads((self.home / "servers.json").read_text())
        return {
            "DATABASE_URL": "postgres://plumbline:{password}@127.0.0.1:{postgres_port}/postgres".format(**known),
            "REDIS_URL": "redis://:{password}@127.0.0.1:{valkey_port}/0".format(**known),
        }

    def child(self, name):
        return psutil.Process(int((self.home / "run" / f"{name}.pid").read_text().split()[0]))

    def run(self, *arguments, typed=None):
        return subprocess.run(
            [*PLUMBLINE, *map(str, arguments)], env=self.env, input=typed, capture_output=True, text=True, timeout=180
        )

    def password(self, name):
        return re.search(rf"{name} +password (\S+)", self.output.read_text())[1]

    def client(self, name, role):
        if name not in self.tokens:
            self.tokens[name] = self.run("adduser", name, "--role", role).stdout.split()[-1]
        return self.client_with(self.tokens[name])

    def learner(self, name):
        """As a portal makes one, which is quicker than a command."""
        portal = self.client("portal", "integration")
        portal.put(f"users/{name}/", json={"name": name})
        return self.client_with(portal.post(f"users/{name}/tokens/", json={}).json()["token"])

    def client_with(self, token, url=None):
        return httpx.Client(
            base_url=f"{url or self.url}/api/v1/",
            headers={"Authorization": f"Bearer {token}"},
            timeout=90,
            trust_env=False,
            # Nothing here is HTTPS, and loading the usual certificates is slow.
            verify=ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT),
        )

"""Real counterparts on loopback. They are at `localhost`, which to a browser is another site than 127.0.0.1."""

import json
import os
import subprocess
from contextlib import contextmanager, suppress

import httpx

from coaching.ops.stack.addresses import free_port
from tests.counterparts import installing
from tests.counterparts.keys import key_and_certificate
from tests.end_to_end.service import eventually


@contextmanager
def _running(command, url, log, **env):
    def answers():
        assert process.poll() is None, log.read_text()
        with suppress(httpx.TransportError):
            return httpx.get(url, trust_env=False)

    with log.open("w") as output:
        process = subprocess.Popen(command, stdout=output, stderr=output, env=os.environ | env)
    try:
        eventually(answers)
        yield url
    finally:
        process.kill()
        process.wait()


def oidc_provider(folder, client, people):
    """Gives its issuer."""
    port = free_port()
    command = [*installing.node("oidc.js"), *map(json.dumps, (port, client, people))]
    return _running(command, f"http://localhost:{port}", folder / "oidc.log")


def saml_provider(folder, entity_id, reply_url, people):
    """Gives the address of its metadata."""
    port, ours = free_port(), {"entityId": entity_id, "replyUrl": reply_url}
    command = [*installing.node("saml.js"), *map(json.dumps, (port, key_and_certificate(), ours, people))]
    return _running(command, f"http://localhost:{port}/metadata", folder / "saml.log")


def open_edx(folder, tool_url):
    """Gives its issuer."""
    port, script = free_port(), installing.HERE / "open_edx.py"
    command = [installing.PYTHON, "-I", script, str(port), tool_url, key_and_certificate()[0]]
    return _running(command, f"http://localhost:{port}", folder / "lms.log", NO_PROXY="127.0.0.1")


def ralph(folder):
    """Gives its xAPI endpoint. Its user is `plumbline`, with the password `secret`."""
    port = free_port()
    user = {"username": "plumbline", "scopes": ["all"], "agent": {"mbox": "mailto:lrs@example.org"}}
    # Of “secret”, by bcrypt.
    user["hash"] = "$2b$04$hWHQ1/J7N2fOxu3ruyd6wuc5iqej0gvpYaZ3GTEdafPxuljV4LSYW"
    (folder / "auth.json").write_text(json.dumps([user]))
    env = {"APP_DIR": folder, "AUTH_FILE": folder / "auth.json", "RUNSERVER_BACKEND": "fs"}
    env["BACKENDS__LRS__FS__DEFAULT_DIRECTORY_PATH"] = folder
    (folder / "fs_lrs.jsonl").touch()
    return _running(
        [installing.PYTHON, "-I", installing.HERE / "record_store.py", str(port)],
        f"http://localhost:{port}/xAPI",
        folder / "ralph.log",
        **{f"RALPH_{name}": str(value) for name, value in env.items()},
    )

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


def simplesamlphp(folder, entity_id, reply_url, people):
    """Gives the address of its metadata. Each person's password is `secret`."""
    port = free_port()
    for name, text in zip(("idp.key", "idp.crt"), key_and_certificate(), strict=True):
        (folder / name).write_text(text)
    folders = dict.fromkeys(("certdir", "loggingdir", "datadir", "tempdir", "metadatadir"), f"{folder}/")
    config = folders | {
        "baseurlpath": f"http://localhost:{port}/",
        "secretsalt": "for a test",
        "timezone": "UTC",
        "logging.handler": "errorlog",
        "enable.saml20-idp": True,
        "module.enable": {"exampleauth": True, "core": True, "saml": True},
        "session.phpsession.savepath": str(folder),
        "session.cookie.secure": False,
    }
    persistent = "urn:oasis:names:tc:SAML:2.0:nameid-format:persistent"
    hosted = {"host": "__DEFAULT__", "privatekey": "idp.key", "certificate": "idp.crt", "auth": "people"}
    ours = {"AssertionConsumerService": reply_url, "NameIDFormat": persistent, "simplesaml.nameidattribute": "uid"}
    accounts = {f"{name}:secret": {"uid": [f"id-of-{name}"], **each} for name, each in people.items()}
    files = {
        "config": ("config", config),
        "authsources": ("config", {"people": {0: "exampleauth:UserPass", **accounts}}),
        "saml20-idp-hosted": ("metadata", {"urn:example:idp": hosted}),
        "saml20-sp-remote": ("metadata", {entity_id: ours}),
    }
    for name, (variable, values) in files.items():
        (folder / f"{name}.php").write_text(f"<?php ${variable} = json_decode('{json.dumps(values)}', true);")
    command = ["php", "-d", "display_errors=0", "-S", f"127.0.0.1:{port}", "-t", installing.SIMPLESAML / "www"]
    url = f"http://localhost:{port}/saml2/idp/metadata.php"
    return _running(command, url, folder / "saml.log", SIMPLESAMLPHP_CONFIG_DIR=str(folder))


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

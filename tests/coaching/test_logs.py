"""An address can hold a secret, so no log holds one."""

import logging
import os
import subprocess
import sys

import httpx
from django.test import Client

from coaching.core.config.logs import JsonFormatter
from coaching.ops.stack.addresses import free_port
from tests.end_to_end.service import eventually

SECRET = "quokka"
PASSWORD_LINK = f"/learn/password/MQ/{SECRET}/"


def test_uvicorn_as_docker_starts_it_logs_the_route_and_not_the_address(tmp_path):
    port, log = free_port(), tmp_path / "web.log"
    env = os.environ | {"DJANGO_SETTINGS_MODULE": "coaching.settings", "PYTHONUNBUFFERED": "1"}
    command = [sys.executable, "-m", "uvicorn", "coaching.asgi:application", "--lifespan", "off", "--port", str(port)]
    paths = [PASSWORD_LINK, f"{PASSWORD_LINK}.", f"/lms/lti/register/{SECRET}/", f"/learn/?token={SECRET}"]
    upgrade = {"Connection": "Upgrade", "Upgrade": "websocket", "Sec-WebSocket-Version": "13"}
    with log.open("w") as output, subprocess.Popen(command, env=env, stdout=output, stderr=output) as web:
        try:
            eventually(lambda: "Uvicorn running" in log.read_text(), 120)
            with httpx.Client(base_url=f"http://127.0.0.1:{port}", trust_env=False, timeout=60) as client:
                for path in paths:
                    client.get(path)
                client.post(PASSWORD_LINK)
                client.get(PASSWORD_LINK, headers=upgrade | {"Sec-WebSocket-Key": "A" * 22 + "=="})
        finally:
            web.terminate()
    assert SECRET not in log.read_text()
    assert "POST /learn/password/<uidb64>/<token>/ HTTP/1.1" in log.read_text()


def test_djangos_warnings_hold_neither_the_address_nor_the_referrer(db, caplog):
    client = Client(enforce_csrf_checks=True)
    with caplog.at_level(logging.WARNING, "django.request"):
        client.post(PASSWORD_LINK)
        client.post("/learn/sign-in/", secure=True, HTTP_REFERER=f"https://other.example{PASSWORD_LINK}")
        client.get(f"{PASSWORD_LINK}%0A more")
    logged = [JsonFormatter().format(record) for record in caplog.records]
    assert [SECRET in line for line in logged] == [False] * 3
    assert ("CSRF cookie not set" in logged[0], "https://other.example" in logged[1]) == (True, True)

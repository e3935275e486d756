"""One of the demo's people, calling the real API."""

import time
from collections.abc import Mapping, Sequence
from datetime import timedelta
from typing import Any

import requests

from coaching.accounts import roles, tokens
from coaching.core.errors import Unavailable

TOKEN_LIFETIME = timedelta(days=7)


class Api:
    def __init__(self, url: str, name: str, role: str) -> None:
        self.user = roles.enrol(name, [role])
        self.url, self.token = f"{url}/api/v1/", tokens.issue(self.user, TOKEN_LIFETIME)

    def call(self, method: str, route: str, **options: Any) -> Any:
        headers = {"Authorization": f"Bearer {self.token}"}
        with requests.Session() as session:
            # The service is on this machine, so no proxy is wanted.
            session.trust_env = False
            response = session.request(method, self.url + route, headers=headers, timeout=120, **options)
        if not response.ok:
            raise Unavailable("demo_failed", f"The demo's {method} {route} failed: {response.text}")
        return response.json()

    def upload(self, slug: str, filename: str, content: bytes) -> None:
        self.call("POST", "documents/", data={"slug": slug}, files={"file": (filename, content)})
        while self.call("GET", f"documents/{slug}/")["status"] in ("queued", "processing"):
            time.sleep(0.2)

    def play(self, slug: str, answers: Mapping[str, Sequence[str]]) -> str:
        """Sits an assessment with these answers to each node, and returns the attempt's id."""
        attempt = self.call("POST", "attempts/", json={"assessment": slug})
        route, unsaid = f"attempts/{attempt['id']}/", {node: iter(texts) for node, texts in answers.items()}
        while attempt["status"] == "active":
            if attempt["processing"]:
                time.sleep(0.5)
                attempt = self.call("GET", route)
            else:
                text = next(unsaid.get(attempt["reply"]["node"], iter(())), "skip")
                attempt = self.call("POST", route + "turns/", json={"turn": attempt["turn"], "text": text})
        return str(attempt["id"])

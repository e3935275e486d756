"""A portal's side of Plumbline, in the standard library alone.

python examples/client.py URL INTEGRATION_TOKEN SLUG [--stream] < answers.txt
"""

import json
import sys
import time
from collections.abc import Iterator
from typing import Any
from urllib.error import HTTPError
from urllib.request import Request, urlopen


class Client:
    def __init__(self, url: str, token: str) -> None:
        self.url, self.token = url, token

    def open(self, method: str, route: str, body: object = None, accept: str = "application/json") -> Any:
        headers = {"Authorization": f"Bearer {self.token}", "Content-Type": "application/json", "Accept": accept}
        data = None if body is None else json.dumps(body).encode()
        try:
            return urlopen(Request(f"{self.url}/api/v1/{route}", data, headers, method=method))
        except HTTPError as refusal:
            sys.exit(json.load(refusal)["detail"])

    def call(self, method: str, route: str, body: object = None) -> Any:
        return json.load(self.open(method, route, body))

    def events(self, route: str, body: object) -> Iterator[tuple[str, Any]]:
        name = ""
        for line in map(bytes.decode, self.open("POST", route, body, "text/event-stream")):
            if line.startswith("event: "):
                name = line[7:].strip()
            elif line.startswith("data: "):
                yield name, json.loads(line[6:])

    def say(self, attempt: Any, text: str, stream: bool) -> Any:
        route, message = f"attempts/{attempt['id']}/", {"turn": attempt["turn"], "text": text}
        for name, data in self.events(route + "turns/", message) if stream else ():
            if name == "token":
                print(data["text"], end="", flush=True)
            elif name == "done":
                print("", *data["reply"]["options"], sep="\n")
                return data
        # The same turn again is always safe, so this also finishes a stream that was cut short.
        attempt = self.call("POST", route + "turns/", message)
        while attempt["processing"]:
            time.sleep(1)
            attempt = self.call("GET", route)
        show(attempt["reply"])
        return attempt


def show(reply: Any) -> None:
    print(*filter(None, [reply["preface"], reply["text"], *reply["options"]]), sep="\n")


def main(url: str, token: str, slug: str, *flags: str) -> None:
    portal = Client(url, token)
    portal.call("PUT", "users/example-1/", {"name": "Example Learner"})
    learner = Client(url, portal.call("POST", "users/example-1/tokens/", {})["token"])
    attempt = learner.call("POST", "attempts/", {"assessment": slug})
    show(attempt["reply"])
    while attempt["status"] == "active" and (text := sys.stdin.readline().strip()):
        attempt = learner.say(attempt, text, "--stream" in flags)
    # The portal asks for itself, and takes nothing on the word of the learner's browser.
    result = portal.call("GET", f"attempts/{attempt['id']}/result/")
    for node in result["nodes"]:
        if node.get("readiness") == "ready":
            print("Acting on", json.dumps(node["answer"], ensure_ascii=False))
    print("Passed:", result["passed"])


if __name__ == "__main__":
    main(*sys.argv[1:])

"""A site that plays a package, as an LMS does: SCORM through scorm-again, and cmi5 with a record store of our own."""

import json
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import parse_qsl, urlencode, urlsplit
from zipfile import ZipFile

import lxml.etree

from tests.counterparts.installing import npm_package

SCORM = {
    "scorm12": ("API", "Scorm12API", lambda id, name: {"core": {"student_id": id, "student_name": name}}),
    "scorm2004": ("API_1484_11", "Scorm2004API", lambda id, name: {"learner_id": id, "learner_name": name}),
}
PAGE = (
    '<html lang="en"><meta charset="utf-8"><title>LMS</title>{}'
    '<main><h1>Lesson</h1><iframe title="Lesson" src="{}" width=98% height=800>'
)


class Handler(SimpleHTTPRequestHandler):
    def answer(self, body):
        self.send_response(200)
        self.end_headers()
        self.wfile.write(json.dumps(body).encode())

    @property
    def state(self):
        return dict(parse_qsl(urlsplit(self.path).query)).get("stateId")

    @property
    def sent(self):
        return json.loads(self.rfile.read(int(self.headers["content-length"])))

    def do_GET(self):
        if self.path == "/visit":
            return self.answer(self.server.visit())
        return self.answer(self.server.states.get(self.state, {})) if "/xapi/" in self.path else super().do_GET()

    def do_PUT(self):
        if "state" in self.server.out_of_order:
            return self.send_error(429)
        self.server.states[self.state] = self.sent
        return self.answer({})

    def do_POST(self):
        if self.path == "/track":
            return self.answer(self.server.track(*self.sent))
        if "/statements" in self.path:
            if "statements" in self.server.out_of_order:
                return self.send_error(429)
            self.server.statements += self.sent
        return self.answer({"auth-token": "any"})

    def log_message(self, *arguments):
        pass


class Player(ThreadingHTTPServer):
    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), partial(Handler, directory=folder))
        self.folder, self.url, self.statements = folder, f"http://localhost:{self.server_port}", []
        # Any of `track`, `statements` and `state`: what it fails to store.
        self.out_of_order = set()
        self.states = {"LMS.LaunchData": {"launchMode": "Normal", "contextTemplate": {"extensions": {"urn:s": "1"}}}}
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()

    def server_close(self):
        self.shutdown()
        super().server_close()

    def upload(self, package, kind, id, name):
        """Gives the page that plays it for this learner."""
        ZipFile(package).extractall(self.folder / kind)
        manifest = lxml.etree.parse(next((self.folder / kind).glob("*.xml")))
        if kind in SCORM:
            start, (script, setup) = manifest.find(".//{*}resource").get("href"), self.api_for(kind, id, name)
            (self.folder / f"{kind}.js").write_bytes(script.read_bytes())
            scripts = f'<script src="{kind}.js"></script><script>{setup}</script>'
        else:
            actor = json.dumps({"name": name, "account": {"homePage": self.url, "name": id}})
            query = {"endpoint": f"{self.url}/xapi/", "fetch": f"{self.url}/fetch", "actor": actor}
            query |= {"registration": "6f3c0a2e-5d0b-4c55-9d5e-0d8f1f6a7b11", "activityId": f"{self.url}/au"}
            scripts, start = "", f"{manifest.findtext('.//{*}url')}?{urlencode(query)}"
        (self.folder / f"{kind}.html").write_text(PAGE.format(scripts, f"{kind}/{start}") + "</iframe>")
        return f"{self.url}/{kind}.html"

    def api_for(self, kind, id, name):
        place, api, learner = SCORM[kind]
        setup = f"{place} = new {api}({{}}); {place}.loadFromJSON({json.dumps(learner(id, name))}, 'cmi')"
        return npm_package("scorm-again") / f"dist/{kind}.js", setup

    @property
    def verbs(self):
        return " ".join(each["verb"]["display"]["en-US"] for each in self.statements)


class MoodlePlayer(Player):
    """Keeps one learner's attempt between visits, and opens it for review once it has ended, as Moodle does."""

    def __init__(self, folder):
        super().__init__(folder)
        self.stored, self.asked_for, self.finishes = {}, {}, 0

    def api_for(self, kind, id, name):
        self.learner = {"kind": kind, "id": id, "name": name}
        # It must be there before the frame is.
        setup = "const ask = new XMLHttpRequest(); ask.open('GET', '/visit', false); ask.send(); "
        return Path(__file__).with_name("moodle_player.js"), setup + "play(JSON.parse(ask.responseText))"

    def visit(self):
        has_ended = not {"completed", "passed", "failed"}.isdisjoint(self.status.split())
        mode = self.asked_for.get("mode", "review" if has_ended else "normal")
        credit = self.asked_for.get("credit", "credit" if mode == "normal" else "no-credit")
        return self.learner | {"mode": mode, "credit": credit, "stored": self.stored}

    def track(self, changed, is_last):
        if is_working := "track" not in self.out_of_order:
            self.stored |= changed
        self.finishes += is_last
        return is_working

    @property
    def status(self):
        """Its statuses and score, such as `completed passed 100`."""
        names = ("core.lesson_status", "core.score.raw", "completion_status", "success_status", "score.raw")
        return " ".join(self.stored[f"cmi.{each}"] for each in names if f"cmi.{each}" in self.stored)

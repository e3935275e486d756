"""A site that plays a package, as an LMS does: SCORM through scorm-again, and cmi5 with a record store of our own."""

import json
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlencode, urlsplit
from zipfile import ZipFile

import lxml.etree

from tests.counterparts.installing import SCORM_AGAIN

SCORM = {
    "scorm12": ("API", "Scorm12API", lambda id, name: {"core": {"student_id": id, "student_name": name}}),
    "scorm2004": ("API_1484_11", "Scorm2004API", lambda id, name: {"learner_id": id, "learner_name": name}),
}
PAGE = '<html lang="en"><meta charset="utf-8"><title>LMS</title>{}<iframe title="Lesson" src="{}" width=98% height=800>'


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
        return self.answer(self.server.states.get(self.state, {})) if "/xapi/" in self.path else super().do_GET()

    def do_PUT(self):
        self.server.states[self.state] = self.sent
        self.answer({})

    def do_POST(self):
        if "/statements" in self.path:
            self.server.statements += self.sent
        self.answer({"auth-token": "any"})

    def log_message(self, *arguments):
        pass


class Player(ThreadingHTTPServer):
    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), partial(Handler, directory=folder))
        self.folder, self.url, self.statements = folder, f"http://localhost:{self.server_port}", []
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
            place, api, learner = SCORM[kind]
            start = manifest.find(".//{*}resource").get("href")
            (self.folder / f"{kind}.js").write_bytes((SCORM_AGAIN / f"{kind}.js").read_bytes())
            setup = f"{place} = new {api}({{}}); {place}.loadFromJSON({json.dumps(learner(id, name))}, 'cmi')"
            scripts = f'<script src="{kind}.js"></script><script>{setup}</script>'
        else:
            actor = json.dumps({"name": name, "account": {"homePage": self.url, "name": id}})
            query = {"endpoint": f"{self.url}/xapi/", "fetch": f"{self.url}/fetch", "actor": actor}
            query |= {"registration": "6f3c0a2e-5d0b-4c55-9d5e-0d8f1f6a7b11", "activityId": f"{self.url}/au"}
            scripts, start = "", f"{manifest.findtext('.//{*}url')}?{urlencode(query)}"
        (self.folder / f"{kind}.html").write_text(PAGE.format(scripts, f"{kind}/{start}") + "</iframe>")
        return f"{self.url}/{kind}.html"

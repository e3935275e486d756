"""A receiver of webhooks on loopback."""

import json
import subprocess
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from tests.counterparts import installing


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        server, body = self.server, self.rfile.read(int(self.headers["content-length"])).decode()
        message = {"body": body, "headers": {name.lower(): value for name, value in self.headers.items()}}
        if not server.answering.is_set():
            server.held.append(message)
            server.answering.wait()
            return
        server.received.append(message)
        with suppress(OSError):
            self.send_response(server.status)
            self.send_header("location", "/elsewhere")
            self.end_headers()
            self.wfile.write(server.text)

    def log_message(self, *arguments):
        pass


class Receiver(ThreadingHTTPServer):
    """Until it is started, it refuses connections. While `answering` is clear, it holds them and takes nothing."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler, bind_and_activate=False)
        self.server_bind()
        self.url, self.status, self.text = f"http://127.0.0.1:{self.server_port}/hooks", 200, b"Thanks"
        self.received, self.held, self.answering, self.is_started = [], [], threading.Event(), False
        self.answering.set()

    def start(self):
        self.server_activate()
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()
        self.is_started = True
        return self

    def server_close(self):
        self.answering.set()
        if self.is_started:
            self.shutdown()
        super().server_close()

    @property
    def payloads(self):
        return [json.loads(each["body"]) for each in self.received]

    def verified(self, secret):
        """The payloads, if the reference library for JavaScript accepts every signature."""
        sent = json.dumps({"secret": secret, "messages": self.received})
        done = subprocess.run(installing.node("verify.js"), input=sent, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
        return json.loads(done.stdout)

"""An OpenAI-compatible server on loopback that answers from a script."""

import json
import threading
import time
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


def says(content, finish_reason="stop", refusal=None):
    text = content if isinstance(content, str | None) else json.dumps(content)
    choice = {
        "index": 0,
        "finish_reason": finish_reason,
        "message": {"role": "assistant", "content": text, "refusal": refusal},
    }
    return 200, json.dumps({"choices": [choice], "usage": {"prompt_tokens": 11, "completion_tokens": 7}})


def found(quote, value):
    return says({"quote_1": quote, "value_1": value})


TRICKLE = (200, None)


class Scripted(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        # By job. The last reply is repeated.
        self.script, self.requests = {}, []
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def sent_to(self, job):
        return [request for request in self.requests if request["response_format"]["json_schema"]["name"] == job]


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.requests.append(request)
        replies = self.server.script.get(request["response_format"]["json_schema"]["name"], [(500, "{}")])
        status, body = replies.pop(0) if len(replies) > 1 else replies[0]
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        with suppress(OSError):
            while body is None:
                self.wfile.write(b" ")
                time.sleep(0.05)
            self.wfile.write(body.encode())

    def log_message(self, *args):
        pass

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


def streams(*parts, finish_reason="stop"):
    """A part that is an event holds the stream until it is set."""

    def chunk(delta, reason=None):
        return f"data: {json.dumps({'choices': [{'delta': delta, 'finish_reason': reason}]})}\n\n"

    chunks = [chunk({"content": part}) if isinstance(part, str) else part for part in parts]
    return 200, [*chunks, *([chunk({}, finish_reason), "data: [DONE]\n\n"] if finish_reason else [])]


def job_of(request):
    return "coach" if request.get("stream") else request["response_format"]["json_schema"]["name"]


TRICKLE = (200, None)
# Among a stream's chunks, it makes the connection close before the promised length.
DROPPED = ": dropped\n\n"


class Scripted(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        # By job. The last reply is repeated.
        self.script, self.requests = {}, []
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def sent_to(self, job):
        return [request for request in self.requests if job_of(request) == job]


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.requests.append(request)
        replies = self.server.script.get(job_of(request), [(500, "{}")])
        status, body = replies.pop(0) if len(replies) > 1 else replies[0]
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        if isinstance(body, list) and DROPPED in body:
            self.send_header("Content-Length", "99999")
        self.end_headers()
        with suppress(OSError):
            while body is None:
                self.wfile.write(b" ")
                time.sleep(0.05)
            for part in [body] if isinstance(body, str) else body:
                self.wfile.write(part.encode()) if isinstance(part, str) else part.wait(60)

    def log_message(self, *args):
        pass

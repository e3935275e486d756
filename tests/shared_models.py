"""One set of the real models for the whole run, which works out each batch of texts only once.

Pytest's first process holds them, and its workers ask it. What a model gave is kept by the exact tokens that it was
given, and only for this run, so it is what the model would give again. A running service loads models of its own.
"""

import os
import secrets
import threading
from collections import defaultdict
from functools import cache
from multiprocessing.managers import BaseManager
from types import SimpleNamespace

from documents.encoders import runtime

ADDRESS = "SHARED_MODELS"
load_session = runtime.load_session


class RememberingModel:
    def __init__(self, folder):
        self.session, self.outputs = load_session(folder), {}

    def get_inputs(self):
        return [SimpleNamespace(name=each.name) for each in self.session.get_inputs()]

    def run(self, names, feed):
        key = tuple((name, tokens.shape, tokens.tobytes()) for name, tokens in feed.items())
        if key not in self.outputs:
            self.outputs[key] = self.session.run(names, feed)
        return [column.copy() for column in self.outputs[key]]


_loaded, _loading = cache(RememberingModel), defaultdict(threading.Lock)


def model_in(folder):
    with _loading[folder]:
        return _loaded(folder)


class Models(BaseManager):
    pass


Models.register("model_in", model_in)


def serve():
    """Call it before the workers start, since they inherit the address."""
    key = secrets.token_hex()
    server = Models(authkey=key.encode()).get_server()
    threading.Thread(target=server.serve_forever, daemon=True).start()
    os.environ[ADDRESS] = f"{key} {server.address}"
    runtime.load_session = model_in


def connect():
    key, address = os.environ[ADDRESS].split(" ", 1)
    models = Models(address, key.encode())
    models.connect()
    runtime.load_session = models.model_in

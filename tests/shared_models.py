"""One set of the real models for the whole run, which works out each batch of texts only once.

Pytest's first process holds them, and its workers ask it. What a model gave is recorded in its folder by the exact
tokens that it was given, so later runs need not ask again. A running service loads models of its own.
"""

import os
import secrets
import threading
from collections import defaultdict
from functools import cache
from multiprocessing.managers import BaseManager
from pathlib import Path
from types import SimpleNamespace

import joblib
import onnxruntime

from documents.encoders import runtime

ADDRESS = "SHARED_MODELS"
# A change in how models are run could change what they give, so it makes the record start afresh.
HOW_RUN = joblib.hash((onnxruntime.__version__, Path(runtime.__file__).read_text()))
load_session = runtime.load_session


def outputs_of(session, names, feed, how_run):
    return session.run(names, feed)


class RecordingModel:
    def __init__(self, folder):
        self.session, record = load_session(folder), joblib.Memory(folder / "recorded-by-tests", verbose=0)
        record.reduce_size(bytes_limit="2G")
        self.recorded = record.cache(outputs_of, ignore=["session"])

    def get_inputs(self):
        return [SimpleNamespace(name=each.name) for each in self.session.get_inputs()]

    def run(self, names, feed):
        return self.recorded(self.session, names, feed, HOW_RUN)


_loaded, _loading = cache(RecordingModel), defaultdict(threading.Lock)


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

"""Running exported encoders. Text past a model's limit is read in windows, never cut."""

import ctypes
import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import onnxruntime
from numpy.typing import NDArray
from tokenizers import Encoding, Tokenizer

from coaching.core.text.plain import Span, storable
from documents.encoders import model_queue

Vectors = NDArray[np.float32]

# Small batches stay in the processor's cache, and waste little on padding.
TOKENS_AT_ONCE = 1024
# For fewer than this, waking the tokenizer's threads costs more than it saves.
FEW_TEXTS = 16
ANSWER_MARK = "Answer:"


def load_session(folder: Path) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    # Threads that spin while idle take the processor from the database and the web process.
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    session = onnxruntime.InferenceSession(folder / "model.onnx", options, providers=["CPUExecutionProvider"])
    # Loading frees copies of the weights, which glibc keeps until it is asked: 0.7 GB for the second reader.
    if give_back := getattr(ctypes.CDLL(None), "malloc_trim", None):
        give_back(0)
    return session


class Encoder:
    def __init__(self, name: str, folder: Path) -> None:
        about = json.loads((folder / "about.json").read_text())
        self.name, self.pad_id = name, about["pad_id"]
        self.tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self.tokenizer.no_padding()
        self.tokenizer.no_truncation()
        self.max_tokens: int = about["max_tokens"] - self.tokenizer.num_special_tokens_to_add(is_pair=True)
        self.session = load_session(folder)
        self.inputs = [given.name for given in self.session.get_inputs()]

    def tokenize(self, texts: Sequence[str]) -> list[Encoding]:
        if len(texts) < FEW_TEXTS:
            return [self.tokenizer.encode(storable(text), add_special_tokens=False) for text in texts]
        return list(self.tokenizer.encode_batch([storable(text) for text in texts], add_special_tokens=False))

    def count_tokens(self, texts: Sequence[str]) -> list[int]:
        return [len(encoding) for encoding in self.tokenize(texts)]

    def run(self, encodings: Sequence[Encoding]) -> list[list[Vectors]]:
        """The model's outputs for each encoding, in the order given."""
        outputs: dict[int, list[Vectors]] = {}
        for batch in _batches([len(encoding) for encoding in encodings]):
            with model_queue.batch():
                columns = self.session.run(None, self.feed([encodings[place] for place in batch]))
            outputs |= {place: [column[row] for column in columns] for row, place in enumerate(batch)}
        return [outputs[place] for place in range(len(encodings))]

    def feed(self, batch: Sequence[Encoding]) -> dict[str, NDArray[np.int64]]:
        width = max(map(len, batch))
        rows = {
            "input_ids": [each.ids + [self.pad_id] * (width - len(each)) for each in batch],
            "attention_mask": [each.attention_mask + [0] * (width - len(each)) for each in batch],
            "token_type_ids": [each.type_ids + [0] * (width - len(each)) for each in batch],
        }
        return {name: np.array(rows[name], dtype=np.int64) for name in self.inputs}


def _batches(lengths: Sequence[int]) -> Iterator[list[int]]:
    batch: list[int] = []
    for place in sorted(range(len(lengths)), key=lengths.__getitem__):
        if batch and (len(batch) + 1) * lengths[place] > TOKENS_AT_ONCE:
            yield batch
            batch = []
        batch.append(place)
    if batch:
        yield batch


def _windows(encoding: Encoding, size: int) -> list[Encoding]:
    encoding.truncate(size, stride=size // 4)
    return [encoding, *encoding.overflowing]


class Embedder(Encoder):
    @property
    def tokenizer_json(self) -> str:
        return str(self.tokenizer.to_str())

    def embed(self, texts: Sequence[str]) -> Vectors:
        """A unit vector for each text."""
        if not texts:
            return np.zeros((0, 0), np.float32)
        parts = [_windows(encoding, self.max_tokens) for encoding in self.tokenize(texts)]
        outputs = iter(self.run([self.tokenizer.post_process(window) for part in parts for window in part]))
        sums = np.array([sum(next(outputs)[0] * max(1, len(window)) for window in part) for part in parts], np.float32)
        vectors: Vectors = sums / np.linalg.norm(sums, axis=-1, keepdims=True)
        return vectors

    def cosine(self, first: str, second: str) -> float:
        vectors = self.embed([first, second])
        return float(vectors[0] @ vectors[1])


@dataclass(frozen=True)
class Entailment:
    entails: float
    neutral: float
    contradicts: float
    # What the model made of the pair on its way to those three, at no further cost.
    hidden: Vectors


@dataclass(frozen=True)
class CloseReading:
    """What a model made of each token of a hypothesis."""

    # Where each token stands in it, and its state.
    spans: list[Span]
    tokens: Vectors
    # The state of the whole pair, and the log-odds of a contradiction.
    whole: Vectors
    contradicts: float


REMEMBERED: ContextVar[dict[str, dict[tuple[str, str], Entailment]] | None] = ContextVar("remembered", default=None)


class Entailer(Encoder):
    @contextmanager
    def remembering(self) -> Iterator[None]:
        """Within this, and in this thread alone, each entailment model weighs a pair only once."""
        token = REMEMBERED.set({})
        try:
            yield
        finally:
            REMEMBERED.reset(token)

    def judge(self, pairs: Sequence[tuple[str, str]]) -> list[Entailment]:
        if (by_model := REMEMBERED.get()) is None:
            return self.weigh(pairs)
        known = by_model.setdefault(self.name, {})
        new = [pair for pair in dict.fromkeys(pairs) if pair not in known]
        known.update(zip(new, self.weigh(new), strict=True))
        return [known[pair] for pair in pairs]

    def weigh(self, pairs: Sequence[tuple[str, str]]) -> list[Entailment]:
        """Whether each premise entails its hypothesis. A long premise is judged by its least neutral window."""
        premises, hypotheses = self.tokenize([pair[0] for pair in pairs]), self.tokenize([pair[1] for pair in pairs])
        owners, encodings = [], []
        for owner, (premise, hypothesis) in enumerate(zip(premises, hypotheses, strict=True)):
            for claim in _windows(hypothesis, self.max_tokens // 2):
                for window in _windows(premise, self.max_tokens - min(len(hypothesis), self.max_tokens // 2)):
                    owners.append(owner)
                    encodings.append(self.tokenizer.post_process(window, claim))
        best: dict[int, Entailment] = {}
        for owner, encoding, outputs in zip(owners, encodings, self.run(encodings), strict=True):
            odds = np.exp(outputs[0] - outputs[0].max())
            entails, neutral, contradicts = (odds / odds.sum()).tolist()
            judged = Entailment(entails, neutral, contradicts, self.state(pairs[owner][0], encoding, *outputs[1:]))
            if owner not in best or judged.neutral < best[owner].neutral:
                best[owner] = judged
        return list(best.values())

    def read_closely(self, lead: str, text: str) -> CloseReading:
        """Reads a short text as the hypothesis, after `lead` as the premise."""
        premise, hypothesis = self.tokenize([lead, text])
        hypothesis.truncate(self.max_tokens // 2)
        premise.truncate(self.max_tokens - len(hypothesis), direction="left")
        encoding = self.tokenizer.post_process(premise, hypothesis)
        [(logits, first_token, late_layer)] = self.run([encoding])
        places = _hypothesis_in(encoding)
        tokens = late_layer[places]
        whole = np.concatenate([tokens.mean(axis=0), first_token])
        spans = [encoding.offsets[place] for place in places]
        return CloseReading(spans, tokens, whole, float(logits[2] - logits[:2].max()))

    def state(self, premise: str, encoding: Encoding, first_token: Vectors, late_layer: Vectors) -> Vectors:
        return np.concatenate([first_token, late_layer[_hypothesis_in(encoding)].mean(axis=0)])


class SecondReader(Entailer):
    """The entailment model whose premise is a question and an answer.

    Its state includes what it made of the answer's own words, which tells more than the rest.
    """

    def state(self, premise: str, encoding: Encoding, first_token: Vectors, late_layer: Vectors) -> Vectors:
        hypothesis, start = _hypothesis_in(encoding), premise.rfind(ANSWER_MARK) + len(ANSWER_MARK)
        answer = [place for place, (_, end) in enumerate(encoding.offsets[: hypothesis[0]]) if end > start] or [0]
        return np.concatenate([late_layer[places].mean(axis=0) for places in (hypothesis, answer)])


def _hypothesis_in(encoding: Encoding) -> list[int]:
    return [place for place, sequence in enumerate(encoding.sequence_ids) if sequence == 1] or [0]


class Ranker(Encoder):
    def relevance(self, query: str, texts: Sequence[str]) -> list[float]:
        """Log-odds that each text answers the query. Chunks fit whole beside any query of a usual length."""
        asked, *passages = self.tokenize([query, *texts])
        asked.truncate(self.max_tokens // 4)
        pairs = [
            self.tokenizer.post_process(asked, _windows(each, self.max_tokens - len(asked))[0]) for each in passages
        ]
        return [float(outputs[0][-1]) for outputs in self.run(pairs)]

"""Convert a published model to ONNX. Run as a child process: `python -m documents.encoders.export KIND NAME FOLDER`."""

import json
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

import torch
from sentence_transformers import SentenceTransformer
from transformers import AutoModelForSequenceClassification, AutoTokenizer

INPUTS = ("input_ids", "attention_mask", "token_type_ids")
LABELS = ("entail", "neutral", "contradict")


class Traced(torch.nn.Module):  # type: ignore[misc]
    def __init__(self, model: Any, run: Callable[[dict[str, Any]], Any]) -> None:
        super().__init__()
        self.model, self.run = model, run

    def forward(self, *tensors: Any) -> Any:
        return self.run(dict(zip(INPUTS, tensors, strict=True)))


def export_embedder(name: str, folder: Path) -> None:
    model = SentenceTransformer(name, device="cpu", model_kwargs={"attn_implementation": "eager"}).float()
    traced = Traced(model, lambda inputs: model(inputs)["sentence_embedding"])
    save(traced, model.tokenizer, ["embedding"], {"max_tokens": model.max_seq_length}, folder)


def export_entailer(name: str, folder: Path) -> None:
    model = AutoModelForSequenceClassification.from_pretrained(name, attn_implementation="eager").float()
    tokenizer = AutoTokenizer.from_pretrained(name)
    named = {label.lower(): index for index, label in model.config.id2label.items()}
    order = [index for wanted in LABELS for label, index in named.items() if label.startswith(wanted)]
    if len(order) != len(LABELS):
        sys.exit(f"its labels are {', '.join(named)}, not entailment, neutral and contradiction")

    def run(inputs: dict[str, Any]) -> Any:
        if "token_type_ids" not in tokenizer.model_input_names and model.config.model_type != "deberta-v2":
            del inputs["token_type_ids"]
        output = model(**inputs, output_hidden_states=True)
        layers = output.hidden_states
        return output.logits[:, order], layers[-1][:, 0], layers[(len(layers) - 1) * 5 // 6]

    about = {"max_tokens": min(tokenizer.model_max_length, 512)}
    save(Traced(model, run), tokenizer, ["logits", "first_token", "late_layer"], about, folder)


def export_ranker(name: str, folder: Path) -> None:
    model = AutoModelForSequenceClassification.from_pretrained(name, attn_implementation="eager").float()
    tokenizer = AutoTokenizer.from_pretrained(name)
    traced = Traced(model, lambda inputs: model(**{key: inputs[key] for key in tokenizer.model_input_names}).logits)
    save(traced, tokenizer, ["logits"], {"max_tokens": min(tokenizer.model_max_length, 512)}, folder)


def save(traced: Traced, tokenizer: Any, outputs: list[str], about: dict[str, Any], folder: Path) -> None:
    folder.mkdir(parents=True)
    # Of unequal lengths, so that the trace keeps the masking of padding.
    texts = ["A short text.", "A text that is a little longer."]
    sample = tokenizer(texts, texts, padding=True, return_tensors="pt", return_token_type_ids=True)
    axes = {name: {0: "batch", 1: "tokens"} for name in INPUTS} | {name: {0: "batch"} for name in outputs}
    with torch.no_grad():
        torch.onnx.export(
            traced.eval(),
            tuple(sample[name] for name in INPUTS),
            str(folder / "model.onnx"),
            input_names=list(INPUTS),
            output_names=outputs,
            dynamic_axes=axes | ({"late_layer": axes["input_ids"]} if "late_layer" in outputs else {}),
            opset_version=17,
            dynamo=False,
        )
    tokenizer.backend_tokenizer.save(str(folder / "tokenizer.json"))
    (folder / "about.json").write_text(json.dumps(about | {"pad_id": tokenizer.pad_token_id}))


if __name__ == "__main__":
    kind, name, folder = sys.argv[1:]
    {"embedder": export_embedder, "entailer": export_entailer, "ranker": export_ranker}[kind](name, Path(folder))

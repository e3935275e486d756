"""Convert a published model to ONNX. Run as a child process: `python -m documents.encoders.export KIND NAME FOLDER`."""

import json
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

import onnx
import torch
from onnxruntime.quantization.matmul_nbits_quantizer import DefaultWeightOnlyQuantConfig, MatMulNBitsQuantizer
from transformers import AutoModelForSequenceClassification, AutoTokenizer

from documents.encoders.revisions import source_of
from documents.encoders.trimming import trim

INPUTS = ("input_ids", "attention_mask", "token_type_ids")
LABELS = ("entail", "neutral", "contradict")


class Traced(torch.nn.Module):  # type: ignore[misc]
    def __init__(self, model: Any, run: Callable[[dict[str, Any]], Any]) -> None:
        super().__init__()
        self.model, self.run = model, run

    def forward(self, *tensors: Any) -> Any:
        return self.run(dict(zip(INPUTS, tensors, strict=True)))


def _export_embedder(name: str, folder: Path) -> None:
    # It takes seconds to import, and only this kind needs it.
    from sentence_transformers import SentenceTransformer

    name, revision = source_of(name)
    eager = {"attn_implementation": "eager"}
    model = SentenceTransformer(name, device="cpu", revision=revision, model_kwargs=eager).float()
    traced = Traced(model, lambda inputs: model(inputs)["sentence_embedding"])
    _save(traced, model.tokenizer, ["embedding"], {"max_tokens": model.max_seq_length}, folder)


def _classifier(name: str) -> tuple[Any, Any]:
    name, revision = source_of(name)
    model = AutoModelForSequenceClassification.from_pretrained(name, revision=revision, attn_implementation="eager")
    return model.float(), AutoTokenizer.from_pretrained(name, revision=revision)


def _export_entailer(name: str, folder: Path, needs_all_labels: bool = True) -> None:
    model, tokenizer = _classifier(name)
    trim(model)
    named = {label.lower(): index for index, label in model.config.id2label.items()}
    order = [index for wanted in LABELS for label, index in named.items() if label.startswith(wanted)]
    is_two_way = not needs_all_labels and sorted(named) == ["entailment", "not_entailment"]
    if len(order) != len(LABELS) and not is_two_way:
        sys.exit(f"its labels are {', '.join(named)}, not entailment, neutral and contradiction")

    def run(inputs: dict[str, Any]) -> Any:
        if "token_type_ids" not in tokenizer.model_input_names and model.config.model_type != "deberta-v2":
            del inputs["token_type_ids"]
        output = model(**inputs, output_hidden_states=True)
        layers = output.hidden_states
        logits = output.logits[:, order]
        if is_two_way:
            # Not entailed is taken for neutral, and nothing for a contradiction.
            rest = output.logits[:, [named["not_entailment"]]]
            logits = torch.cat([logits, rest, rest - 1e4], dim=1)
        return logits, layers[-1][:, 0], layers[(len(layers) - 1) * 5 // 6]

    about = {"max_tokens": min(tokenizer.model_max_length, 512)}
    _save(Traced(model, run), tokenizer, ["logits", "first_token", "late_layer"], about, folder)


def _export_reader(name: str, folder: Path) -> None:
    """Exports the second reader with eight-bit weights.

    They are scaled block by block: scaled as a whole, they would change one label in five.
    """
    _export_entailer(name, folder, needs_all_labels=False)
    model = onnx.load(folder / "model.onnx")
    # These project DeBERTa's table of positions. Left as they are, they are worked out once, on loading.
    constant = [node.name for node in model.graph.node if "_proj_1" in node.name]
    blocks = DefaultWeightOnlyQuantConfig(block_size=128, is_symmetric=True, accuracy_level=4, bits=8)
    quantizer = MatMulNBitsQuantizer(model, nodes_to_exclude=constant, algo_config=blocks)
    quantizer.process()
    quantizer.model.save_model_to_file(str(folder / "model.onnx"))


def _export_ranker(name: str, folder: Path) -> None:
    model, tokenizer = _classifier(name)
    traced = Traced(model, lambda inputs: model(**{key: inputs[key] for key in tokenizer.model_input_names}).logits)
    _save(traced, tokenizer, ["logits"], {"max_tokens": min(tokenizer.model_max_length, 512)}, folder)


def _save(traced: Traced, tokenizer: Any, outputs: list[str], about: dict[str, Any], folder: Path) -> None:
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
    exports: dict[str, Callable[[str, Path], None]] = {
        "embedder": _export_embedder,
        "entailer": _export_entailer,
        "reader": _export_reader,
        "ranker": _export_ranker,
    }
    exports[kind](name, Path(folder))

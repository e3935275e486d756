"""Leaving out the work whose results a DeBERTa classifier never uses. Its outputs stay the same."""

from functools import partial
from math import sqrt
from typing import Any

import torch


def trim(model: Any) -> None:
    config = model.config
    if config.model_type != "deberta-v2":
        return
    layers = model.deberta.encoder.layer
    # The classifier reads only the first token of the last layer.
    layers[-1].attention.output.register_forward_pre_hook(lambda _, given: tuple(each[:, :1] for each in given))
    if getattr(config, "share_att_key", False) and sorted(config.pos_att_type or ()) == ["c2p", "p2c"]:
        for attention in (layer.attention.self for layer in layers):
            attention.disentangled_attention_bias = partial(_bias_by_distance, attention)


def _bias_by_distance(attention: Any, queries: Any, keys: Any, distances: Any, table: Any, scale: int) -> Any:
    """Scores tokens against only the distances that occur in the text: some 70 of the 512, for a usual answer."""
    heads, middle = attention.num_attention_heads, attention.pos_ebd_size
    tokens, width = queries.shape[1], attention.attention_head_size
    bias: Any = 0
    for states, project, is_reversed in ((queries, attention.key_proj, False), (keys, attention.query_proj, True)):
        rows = torch.clamp(middle + (-distances if is_reversed else distances), 0, 2 * middle - 1)
        first, last = rows.min(), rows.max()
        # The whole table is projected, so that ONNX Runtime can do it once, on loading.
        projected = project(table[: 2 * middle]).view(2 * middle, heads, width).permute(1, 2, 0)
        scores = states.view(-1, heads, tokens, width) @ projected[:, :, first : last + 1]
        picked = scores.gather(-1, (rows - first).view(1, 1, tokens, tokens).expand(scores.shape[0], heads, -1, -1))
        bias = bias + (picked.transpose(-1, -2) if is_reversed else picked)
    return (bias / sqrt(width * scale)).reshape(-1, tokens, tokens)

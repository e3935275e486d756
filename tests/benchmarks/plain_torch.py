"""The same readers and engine with the encoders in plain PyTorch, timing only the model calls.

`python -m tests.benchmarks.plain_torch` reads answers as JSON, and prints a verdict and the seconds for each.
"""

import json
import os
import sys
import time

import django
import torch
from sentence_transformers import SentenceTransformer
from transformers import AutoModelForSequenceClassification


class Session:
    """Stands where ONNX Runtime's does."""

    seconds = 0.0

    def __init__(self, forward):
        self.forward = forward

    def run(self, names, feed):
        began = time.perf_counter()
        with torch.inference_mode():
            outputs = self.forward({name: torch.from_numpy(value) for name, value in feed.items()})
        Session.seconds += time.perf_counter() - began
        return [each.numpy() for each in outputs]


def entailing(name):
    model = AutoModelForSequenceClassification.from_pretrained(name).float().eval()

    def forward(inputs):
        output = model(**inputs, output_hidden_states=True)
        logits, layers = output.logits, output.hidden_states
        if logits.shape[1] == 2:
            # The second reader has no label for a contradiction.
            logits = torch.cat([logits, logits[:, 1:] - 1e4], dim=1)
        return logits, layers[-1][:, 0], layers[(len(layers) - 1) * 5 // 6]

    return forward


def use_torch():
    from documents import encoders

    models = encoders.usual()
    embedding = SentenceTransformer(models.embedder_name, device="cpu").eval()
    models.embedder.session = Session(lambda inputs: [embedding(inputs)["sentence_embedding"]])
    for reader in filter(None, (models.entailer, models.second_reader)):
        reader.session = Session(entailing(reader.name))


def main(texts):
    from assessments.attempts import rehearsal
    from assessments.engine.state import fold
    from assessments.models import Assessment
    from assessments.publishing.basis import Basis

    use_torch()
    basis, found = Basis.of(Assessment.objects.get(slug="explained").latest), []
    for text in texts:
        Session.seconds = 0
        visit = fold(rehearsal.play_node(basis, basis.graph.steps[0], [text])).current
        found.append([visit.verdict, visit.answer, Session.seconds])
    print(json.dumps(found))


if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "coaching.settings"
    django.setup()
    main(json.load(sys.stdin))

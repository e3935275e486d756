import numpy as np
from django.conf import settings

from documents import encoders

TEXTS = ["Yes.", "A member can hold at most twelve books at a time, and must return them on the day."]


def test_the_exported_embedder_agrees_with_sentence_transformers():
    from sentence_transformers import SentenceTransformer

    published = SentenceTransformer(settings.EMBEDDING_MODEL, device="cpu").encode(TEXTS, normalize_embeddings=True)
    assert np.allclose(encoders.usual().embedder.embed(TEXTS), published, atol=1e-4)


def test_the_trimmed_entailer_agrees_with_the_published_model():
    from transformers import pipeline

    published = pipeline("text-classification", settings.ENTAILMENT_MODEL, device="cpu", top_k=None, dtype="float32")
    # The second is long enough for distances to share their rows.
    pairs = [(TEXTS[1], "Members may keep a dozen books."), (TEXTS[1] * 9, TEXTS[0])]
    for (premise, claim), ours in zip(pairs, encoders.usual().entailer.judge(pairs), strict=True):
        theirs = {each["label"]: each["score"] for each in published({"text": premise, "text_pair": claim})}
        assert np.allclose([ours.entails, ours.neutral], [theirs["entailment"], theirs["neutral"]], atol=1e-4)


def test_entailment_tells_agreement_from_contradiction_whatever_is_in_the_batch():
    pairs = [
        ("The door is shut.", "The door is closed."),
        ("The door is shut.", "The door is open."),
        (TEXTS[1], TEXTS[0]),
    ]
    agrees, disagrees, _ = encoders.usual().entailer.judge(pairs)
    assert (agrees.entails > 0.9, disagrees.contradicts > 0.9) == (True, True)
    assert np.allclose(agrees.hidden, encoders.usual().entailer.judge(pairs[:1])[0].hidden, atol=1e-3)


def test_text_past_the_models_limit_is_still_read():
    filler = "We talked for a while about the weather. " * 70
    first, second = encoders.usual().embedder.embed([filler, filler + "Then the boiler exploded. " * 20])
    assert first @ second < 0.99
    assert encoders.usual().entailer.judge([(filler + "The door is shut.", "The door is closed.")])[0].entails > 0.5

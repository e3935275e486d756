from assessments.engine.goals import Goal
from assessments.reading.talk import probe
from documents import encoders

THINGS = ["water", "wood", "food", "the tent", "a map", "rope", "matches", "the stove"]
GOAL = Goal(
    description="Asks what the other person needs",
    examples=[f"Do you need {thing}?" for thing in THINGS],
    counter_examples=[f"I need {thing}." for thing in THINGS],
)


def test_the_probe_tells_asking_from_telling_and_is_fitted_only_once(settings, tmp_path, monkeypatch):
    models = encoders.usual()
    # It is loaded before the folder changes.
    assert models.entailer
    settings.CACHE_DIR = tmp_path
    asking = probe.margin(GOAL, "Which of these would you want most?", models)
    assert asking > 0.4 > probe.margin(GOAL, "I want this one most.", models)
    probe.fitted.cache_clear()
    monkeypatch.delattr(probe, "fit")
    assert probe.margin(GOAL, "Which of these would you want most?", models) == asking

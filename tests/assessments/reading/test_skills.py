from assessments.engine.goals import Goal
from assessments.reading.talk import probe

THINGS = ["water", "wood", "food", "the tent", "a map", "rope", "matches", "the stove"]
GOAL = Goal(
    description="Asks what the other person needs",
    examples=[f"Do you need {thing}?" for thing in THINGS],
    counter_examples=[f"I need {thing}." for thing in THINGS],
)


def test_the_probe_tells_asking_from_telling_and_is_fitted_only_once(settings, tmp_path, monkeypatch):
    probe.entailer()
    settings.CACHE_DIR = tmp_path
    asking = probe.margin(GOAL, "Which of these would you want most?")
    assert asking > 0.4 > probe.margin(GOAL, "I want this one most.")
    probe.fitted.cache_clear()
    monkeypatch.delattr(probe, "fit")
    assert probe.margin(GOAL, "Which of these would you want most?") == asking

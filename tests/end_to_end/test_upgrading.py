"""What each release stored still opens. A release that changes what is stored adds a backup to `releases/`."""

import json
from pathlib import Path

import pytest

from tests.end_to_end.service import Service


@pytest.mark.parametrize(
    "backup", sorted(Path(__file__).with_name("releases").glob("*.tar.gz")), ids=lambda path: path.name
)
def test_a_backup_of_an_earlier_release_migrates_and_replays(backup, tmp_path):
    installation = Service(tmp_path / "home")
    assert installation.run("restore", backup).returncode == 0
    replayed = installation.run("replay", "--all")
    assert (replayed.returncode, "no difference" in replayed.stdout) == (0, True), replayed.stdout
    attempts = json.loads(installation.run("learner", "export", "demo-played-learner").stdout)["attempts"]
    kinds = {node["type"] for attempt in attempts for node in attempt["result"]["nodes"]}
    assert kinds == {"strict", "info", "flexible", "blueprint", "intake"}
    assert "partial" in [case["ruled_verdict"] for attempt in attempts for case in attempt["cases"]]

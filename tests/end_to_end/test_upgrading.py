"""What each release stored still opens, and reads the same.

Beside each backup in `releases/` is what `stored.reading` gave for it before today's rules.
"""

import json
from pathlib import Path

import pytest

from tests.end_to_end.service import Service

BACKUPS = sorted(Path(__file__).with_name("releases").glob("*.tar.gz"))


def in_shell(installation, function):
    code = Path(__file__).with_name("stored.py").read_text() + f"\nprint(json.dumps({function}()))"
    done = installation.run("shell", "--no-imports", "-c", code)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


@pytest.mark.parametrize("backup", BACKUPS, ids=lambda path: path.name)
def test_a_backup_of_an_earlier_release_reads_the_same_and_adds_up(backup, tmp_path):
    installation = Service(tmp_path / "home")
    assert installation.run("restore", backup).returncode == 0
    replayed = installation.run("replay", "--all")
    assert replayed.returncode == 0, replayed.stdout
    assert "no difference" in replayed.stdout and "Decided under other rules" in replayed.stdout
    attempts = json.loads(installation.run("learner", "export", "demo-played-learner").stdout)["attempts"]
    kinds = {node["type"] for attempt in attempts for node in attempt["result"]["nodes"]}
    assert kinds == {"strict", "info", "flexible", "blueprint", "intake"}
    assert any(case["ruled_verdict"] for attempt in attempts for case in attempt["cases"])

    as_released = backup.with_name(backup.name.replace(".tar.gz", ".jsonl")).read_text().splitlines()
    found = in_shell(installation, "upgraded")
    assert found["reading"] == [json.loads(line) for line in as_released]
    assert found["settings"] == [["after_pass", 0.22]]
    assert found["before_late_rulings"] and found["after_late_rulings"] == found["before_late_rulings"]

import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import psutil
import pytest
import yaml

from tests.course import BOOKS, FOOD, LOAN, POLICY, VAGUE, assessment
from tests.end_to_end.service import eventually


@pytest.fixture
def trainer(service):
    service.publish([LOAN, BOOKS, FOOD])
    return service.trainer


@pytest.fixture
def reviewers(service):
    return [service.reviewer, service.client("second-reviewer", "reviewer")]


def start(client):
    return f"attempts/{client.post('attempts/', json={'assessment': 'library'}).json()['id']}/"


def say(client, route, turn, text):
    return client.post(route + "turns/", json={"turn": turn, "text": text}).json()


def test_the_demo_plays_a_learner_and_leaves_a_case_waiting(service):
    printed = service.output.read_text()
    assert "A reviewer will look at that answer." in printed
    assert "warning" not in printed.lower()
    cases = service.reviewer.get("reviews/").json()["results"]
    assert [case["node"] for case in cases if case["assessment"] == "hire-desk"] == ["grace"]


def test_from_upload_to_ruling_with_everything_sent_several_times_at_once(service, trainer, reviewers):
    learner = service.learner("racer")
    assert (
        "21 days"
        in trainer.get("search/", params={"q": "loan period", "documents": "policy"}).json()["results"][0]["text"]
    )
    with ThreadPoolExecutor(6) as pool:
        [route] = set(pool.map(start, [learner] * 6))
        for turn, text in enumerate(["three weeks", *VAGUE, "The crumbs would attract insects."]):
            copies = list(pool.map(say, [learner] * 6, [route] * 6, [turn] * 6, [text] * 6))
            assert copies == [copies[0]] * 6
        [case] = reviewers[0].get("reviews/", params={"attempt": copies[0]["id"]}).json()["results"]
        rulings = pool.map(
            lambda client: client.post(f"reviews/{case['id']}/resolve/", json={"verdict": "partial"}), reviewers
        )
        assert sorted(ruling.status_code for ruling in rulings) == [200, 409]
    result = learner.get(route + "result/").json()
    assert [node["verdict"] for node in result["nodes"]] == ["correct", "partial", "correct"]
    assert (result["status"], result["score"], result["passed"]) == ("completed", 2.5, True)


def test_reviewers_who_ask_at_once_get_different_cases(service, reviewers):
    service.publish([LOAN], slug="crowd")
    for name in ("first", "second"):
        learner = service.learner(name)
        attempt = learner.post("attempts/", json={"assessment": "crowd"}).json()["id"]
        say(learner, f"attempts/{attempt}/", 0, "I want a human")
    with ThreadPoolExecutor(2) as pool:
        cases = pool.map(lambda client: client.post("reviews/next/?assessment=crowd").json()["id"], reviewers)
        assert len(set(cases)) == 2


@pytest.mark.parametrize("flags", [[], ["--stream"]])
def test_the_example_client_takes_an_assessment_and_acts_only_on_a_ready_intake(service, trainer, flags):
    def run(slug, typed):
        script, token = Path(__file__).parents[2] / "examples/client.py", service.tokens["portal"]
        command = [sys.executable, script, service.url, token, slug, *flags]
        return subprocess.run(command, input=typed, env=service.env, capture_output=True, text=True, check=True).stdout

    fields = {"topic": {"type": "choice", "options": ["loans", "fines"]}}
    service.publish([{"id": "goal", "type": "intake", "ask": "Which?", "fields": fields}], slug="gate")
    printed = run("library", "21 days\n12\nCrumbs attract insects\n")
    assert BOOKS["ask"] in printed
    assert printed.endswith("Passed: True\n")
    assert "Acting" not in run("gate", "fines\nI'm not sure\n")
    assert 'Acting on {"topic": "fines"}' in run("gate", "yes\n")


def test_an_oversized_body_is_refused(service):
    assert service.trainer.post("assessments/", content=b" " * 3_000_000).json()["code"] == "too_large"


def test_the_commands_add_publish_and_take(service, tmp_path):
    (tmp_path / "rules.txt").write_text(POLICY, encoding="utf-16")
    (tmp_path / "quiz.yaml").write_text(yaml.safe_dump(assessment(slug="quiz", documents=["rules"])))
    assert "ready" in service.run("ingest", tmp_path / "rules.txt").stdout
    assert "version 1" in service.run("publish", tmp_path / "quiz.yaml").stdout
    assert "resumes" in service.run("take", "quiz", typed="21 days\n").stdout
    assert "Passed: 2 of 2 points" in service.run("take", "quiz", typed="\ntwelve\n").stdout
    missing = service.run("publish", tmp_path / "absent.yaml")
    assert (missing.returncode, "No such file" in missing.stderr, "Traceback" in missing.stderr) == (1, True, False)


def test_a_message_outlives_the_worker_and_the_queue(service, trainer):
    learner = service.learner("survivor")
    route = start(learner)
    for name in ("worker", "valkey"):
        service.child(name).kill()
    say(learner, route, 0, "21 days")
    attempt = eventually(lambda: (seen := learner.get(route).json())["processing"] is False and seen)
    assert (attempt["turn"], attempt["reply"]["node"]) == (1, "books")


def test_stopping_leaves_no_process_and_a_second_run_keeps_the_data(service, trainer):
    passwords = re.findall(r"password (\S+)", service.output.read_text())
    children = psutil.Process(service.process.pid).children(recursive=True)
    assert service.stop() == 0
    assert [child for child in children if child.is_running() and child.status() != psutil.STATUS_ZOMBIE] == []
    service.start()
    assert re.findall(r"password (\S+)", service.output.read_text()) == passwords != []
    assert trainer.get("documents/policy/").json()["status"] == "ready"

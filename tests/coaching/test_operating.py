import os
import subprocess
import sys
from io import StringIO

import pytest
from django.core.management import CommandError, call_command
from prometheus_client.parser import text_string_to_metric_families

from coaching.ops import health
from coaching.ops.stack.addresses import free_port
from tests.course import VAGUE, sit


def plumbline(*arguments, **variables):
    env = {name: value for name, value in os.environ.items() if name != "DJANGO_SETTINGS_MODULE"} | variables
    return subprocess.run([sys.executable, "-m", "coaching", *arguments], env=env, capture_output=True, text=True)


def test_production_settings_pass_the_deployment_check():
    done = plumbline(
        "check", "--deploy", "--fail-level", "WARNING", PLUMBLINE_HTTPS="1", PLUMBLINE_HOSTS="learn.example"
    )
    assert (done.returncode, done.stderr) == (0, "")


def test_a_bad_number_in_a_setting_is_named():
    done = plumbline("doctor", PLUMBLINE_AUDIT_SHARE="5%")
    assert (done.returncode, done.stderr) == (1, "PLUMBLINE_AUDIT_SHARE is “5%”. Set it to a number from 0 to 1.\n")


def test_metrics_count_what_turns_came_to(publish, learner, client_for, llm):
    publish()
    sit(learner, "1 or 2", "3 or 4", VAGUE[0])
    text = client_for("monitor").get("/metrics", HTTP_ACCEPT="text/plain;version=0.0.4").text
    seen = {
        (sample.name[10:], *sample.labels.values()): sample.value
        for family in text_string_to_metric_families(text)
        for sample in family.samples
    }
    assert [
        seen[key]
        for key in [("turn_seconds_count",), ("grounding_similarity_count",), ("clarifications_total", "hedged")]
    ] == [3, 3, 2]
    assert (seen["llm_calls_total", "http_500"] > 0, seen["queue_depth", "turns"]) == (True, 0)


def test_the_doctor_passes_a_sound_service_and_says_how_to_mend_one_that_is_not(worker, db, settings, monkeypatch):
    health.record_heartbeat()
    call_command("doctor", stdout=StringIO())
    health.forget_heartbeat()
    closed, out = free_port(), StringIO()
    for name, value in {
        "PLUMBLINE_HOST": "x",
        "OPENAI_BASE_URL": f"http://127.0.0.1:{closed}/v1",
        "NO_PROXY": "127.0.0.1",
        "DATABASE_URL": f"postgres://127.0.0.1:{closed}/x",
    }.items():
        monkeypatch.setenv(name, value)
    settings.LLM_MODEL, settings.CORS_ALLOWED_ORIGINS, settings.MEDIA_ROOT = "any", ["portal.example"], os.devnull
    with pytest.raises(CommandError, match="Faults found: 6"):
        call_command("doctor", stdout=out)
    for advice in (
        "Did you mean PLUMBLINE_HOSTS?",
        "correct DATABASE_URL",
        "start a worker",
        "correct OPENAI_BASE_URL",
    ):
        assert advice in out.getvalue()

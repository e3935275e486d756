"""Streaming, scale-out, faults and backups, on one cluster with a scripted LLM."""

import itertools
import json
import signal
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress

import httpx
import psutil
import psycopg
import pytest
import redis

from assessments import authoring
from coaching.ops.demo import course
from tests.assessments.llm.scripted import TRICKLE, Scripted, found, says, streams
from tests.counterparts.receiver import Receiver
from tests.course import BOOKS, LOAN, POLICY, WAIVER, assessment
from tests.end_to_end.cluster import Cluster
from tests.end_to_end.service import Service, eventually

# The first can't be read without the LLM.
ANSWERS = {"loan": ["a good while", "21 days"], "books": ["twelve"], "waiver": ["the head librarian"]}

pytestmark = pytest.mark.long


@pytest.fixture(scope="module")
def llm():
    with Scripted() as server:
        server.script |= {"goal": [says({"quote": None, "made": False})], "extract": [found(None, None)]}
        yield server
        server.shutdown()


@pytest.fixture(scope="module")
def cluster(tmp_path_factory, llm):
    cluster = Cluster(tmp_path_factory.mktemp("cluster"), llm)
    try:
        cluster.start()
        for name in ("web", "worker"):
            cluster.start_other(name)
        cluster.wait_until_healthy()
        yield cluster
    finally:
        cluster.close()


@pytest.fixture(scope="module")
def trainer(cluster):
    """On the second web process, whose uploads the first machine has to read."""
    cluster.client("trainer", "trainer")
    client = cluster.client_with(cluster.tokens["trainer"], cluster.urls[1])
    client.post("documents/", files={"file": ("policy.md", POLICY.encode())})
    eventually(lambda: client.get("documents/policy/").json()["status"] == "ready")
    assert client.post("assessments/", json=assessment([LOAN, BOOKS, WAIVER])).status_code == 201
    return client


def events(client, route, turn, text):
    with client.stream(
        "POST", route + "turns/", json={"turn": turn, "text": text}, headers={"Accept": "text/event-stream"}
    ) as response:
        for line in response.iter_lines():
            if line.startswith("event: "):
                name = line[7:]
            elif line.startswith("data: "):
                yield name, json.loads(line[6:])


def test_sentences_arrive_before_the_model_has_finished_and_a_dropped_stream_loses_nothing(cluster, trainer, llm):
    practice = authoring.load_yaml((course.FOLDER / "practice.yaml").read_text()) | {"documents": []}
    trainer.post("assessments/", json=practice)
    learner = cluster.learner("streamer")
    route = f"attempts/{learner.post('attempts/', json={'assessment': 'hire-desk-practice'}).json()['id']}/"
    intents = [
        dict(events(learner, route, turn, text))["intent_ready"]
        for turn, text in enumerate(["a late fee, furious", "yes"])
    ]
    assert [(each["is_ready"], each["is_confirmation"]) for each in intents] == [(False, False), (True, True)]
    assert intents[1]["intent"] == {"complaint": "a late fee", "mood": "furious"}

    # The model does not write its second sentence until the test has received the first.
    received = threading.Event()
    llm.script["coach"] = [streams("Sorry won't help me. Are ", received, "you ever going to ask me what I want?")]
    stream = events(learner, route, 2, "I'm so sorry about that.")
    assert next(stream) == ("token", {"text": "Sorry won't help me."})
    stream.close()
    # There are more of these than the web process has connections to the database.
    with ExitStack() as streams_open:
        for _ in range(25):
            message, accept = {"turn": 2, "text": "I'm so sorry about that."}, {"Accept": "text/event-stream"}
            streams_open.enter_context(learner.stream("POST", route + "turns/", json=message, headers=accept))
        assert learner.get(route).json()["processing"] is True
    received.set()
    eventually(lambda: not learner.get(route).json()["processing"])

    *tokens, (last, attempt) = events(learner, route, 2, "I'm so sorry about that.")
    assert (last, attempt["turn"]) == ("done", 3)
    assert (
        "".join(data["text"] for _, data in tokens)
        == attempt["reply"]["text"]
        == "Sorry won't help me. Are you ever going to ask me what I want?"
    )


class Load:
    """Learners and a trainer who go on through every fault, sending each request again until it is taken."""

    def __init__(self, cluster):
        self.cluster, self.ending, self.sent, self.uploaded = cluster, threading.Event(), [], []

    def insist(self, client, method, route, **options):
        urls = itertools.cycle(self.cluster.urls[:: -1 if len(self.sent) % 2 else 1])

        def send():
            with suppress(httpx.HTTPError):
                response = client.request(method, f"{next(urls)}/api/v1/{route}", **options)
                assert response.status_code < 300 or response.status_code == 503, response.text
                return response.status_code < 300 and not response.json().get("processing") and response.json()

        return eventually(send, 180)

    def learn(self, client):
        while not self.ending.is_set():
            attempt, said = self.insist(client, "POST", "attempts/", json={"assessment": "library"}), Counter()
            while attempt["status"] == "active":
                node = attempt["reply"]["node"]
                message = {"turn": attempt["turn"], "text": ANSWERS[node][min(said[node], len(ANSWERS[node]) - 1)]}
                said[node] += 1
                self.sent.append((attempt["id"], message["turn"], message["text"]))
                attempt = self.insist(client, "POST", f"attempts/{attempt['id']}/turns/", json=message)
                time.sleep(0.3)

    def upload(self, client):
        while not self.ending.wait(4):
            name = f"notice-{len(self.uploaded)}"
            self.insist(
                client,
                "POST",
                "documents/",
                files={"file": (f"{name}.md", f"# {name}\n\nThe door shuts at six.".encode())},
            )
            self.uploaded.append(name)

    def gets_going(self):
        sent = len(self.sent)
        eventually(lambda: len(self.sent) > sent + 8)


def add_webhook(cluster, receiver):
    adding = f"print(endpoints.create({receiver.url!r}, ['attempt.finished'])[1])"
    return cluster.run("shell", "-c", f"from coaching.integrations.webhooks import endpoints; {adding}").stdout.split()[
        -1
    ]


def catch_a_webhook_in_flight(cluster, receiver):
    """The receiver is down for the first message. It holds a later one, whose worker is about to be killed."""
    with psycopg.connect(cluster.servers["DATABASE_URL"], autocommit=True) as database:
        eventually(lambda: database.execute("SELECT 1 FROM plumbline_coaching_reply WHERE status IS NULL").fetchone())
    receiver.answering.clear()
    receiver.start()
    eventually(lambda: receiver.held)


def strike(cluster, llm, load, receiver):
    catch_a_webhook_in_flight(cluster, receiver)
    for name in ("worker", "web"):
        load.gets_going()
        cluster.child(name).kill()
        cluster.others[name].kill()
        cluster.others[name].wait()
        receiver.answering.set()
        cluster.start_other(name)
    eventually(lambda: cluster.child("ingest").children() or not load.uploaded, 30)
    cluster.child("ingest").kill()
    load.gets_going()
    postgres = cluster.child("postgres")
    postgres.send_signal(signal.SIGQUIT)
    eventually(lambda: not postgres.is_running())
    load.gets_going()
    with redis.Redis.from_url(cluster.servers["REDIS_URL"]) as valkey:
        for _ in range(10):
            valkey.flushall()
            time.sleep(0.1)
    asked, llm.script["extract"] = len(llm.sent_to("extract")), [TRICKLE]
    eventually(lambda: len(llm.sent_to("extract")) > asked + 1)
    llm.script["extract"] = [found(None, None)]
    load.gets_going()
    cluster.process.kill()
    cluster.process.wait()
    cluster.start()
    load.gets_going()


@pytest.fixture
def receiver():
    with Receiver() as server:
        yield server


def test_nothing_is_lost_or_done_twice_under_faults(cluster, trainer, llm, receiver):
    secret = add_webhook(cluster, receiver)
    load, learners = Load(cluster), [cluster.learner(f"steady-{number}") for number in range(6)]
    with ThreadPoolExecutor(7) as pool:
        running = [pool.submit(load.upload, trainer), *(pool.submit(load.learn, client) for client in learners)]
        try:
            strike(cluster, llm, load, receiver)
        finally:
            load.ending.set()
            for each in running:
                each.result()
    eventually(lambda: {each["status"] for each in trainer.get("documents/").json()["results"]} == {"ready"})
    with psycopg.connect(cluster.servers["DATABASE_URL"]) as database:
        ours = "attempt_id::text = ANY(%s)", [list({attempt for attempt, _, _ in load.sent})]
        stored = database.execute(
            f"SELECT attempt_id::text, number, text FROM plumbline_assessments_turn WHERE {ours[0]}", ours[1]
        ).fetchall()
        read = database.execute(
            f"SELECT attempt_id::text, data::json->>'text' FROM plumbline_assessments_event WHERE kind = "
            f"'observed' AND {ours[0]}",
            ours[1],
        ).fetchall()
        chunks = dict(
            database.execute(
                "SELECT filename, count(*) FROM plumbline_documents_chunk JOIN plumbline_documents_edition "
                "e ON e.id = edition_id GROUP BY 1"
            )
        )
    assert sorted(stored) == sorted(load.sent)
    assert sorted(read) == sorted((attempt, text) for attempt, _, text in load.sent)
    assert [chunks[f"{name}.md"] for name in load.uploaded] == [1] * len(load.uploaded) != []
    assert trainer.get("attempts/?assessment=library&status=active").json()["results"] == []
    replayed = cluster.run("replay", "--all")
    assert replayed.returncode == 0, replayed.stdout
    eventually(lambda: {each["data"]["attempt"] for each in receiver.payloads} == set(ours[1][0]))
    assert receiver.verified(secret) == receiver.payloads

    logs = [(cluster.home / "logs/worker.log").read_text(), (cluster.home.parent / "second-worker/log").read_text()]
    assert all("A turn was judged" in log and "librarian" not in log for log in logs)
    assert (list(cluster.home.parent.glob("*/files")), len(list(cluster.bucket.objects.all())) > 1) == ([], True)


def test_a_backup_carries_everything_to_another_machine_and_stopping_leaves_nothing(cluster, trainer, tmp_path):
    learner = cluster.learner("kept")
    learner.post(
        f"attempts/{learner.post('attempts/', json={'assessment': 'library'}).json()['id']}/turns/",
        json={"turn": 0, "text": "21 days"},
    )
    archive, elsewhere = tmp_path / "backup.tar.gz", Service(tmp_path / "elsewhere")
    assert cluster.run("backup", archive).returncode == 0
    (tmp_path / "cut.tar.gz").write_bytes(archive.read_bytes()[:-20])
    assert "damaged" in elsewhere.run("restore", tmp_path / "cut.tar.gz").stderr
    assert elsewhere.run("restore", archive).returncode == 0
    assert "holds data" in elsewhere.run("restore", archive).stderr
    assert json.loads(elsewhere.run("learner", "export", "kept").stdout) == json.loads(
        cluster.run("learner", "export", "kept").stdout
    )
    assert POLICY in [path.read_text() for path in (elsewhere.home / "files/documents").iterdir()]

    children = [cluster.child(name) for name in ("web", "worker", "ingest", "beat", "postgres", "valkey")]
    assert cluster.stop() == 0
    assert [child for child in children if child.is_running() and child.status() != psutil.STATUS_ZOMBIE] == []

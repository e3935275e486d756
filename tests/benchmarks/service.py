"""The whole service through HTTP, Celery and PostgreSQL, each figure beside its baseline.

`python -m tests.benchmarks.service [PART...]`, where a part is a method of `Bench`, such as `load:200:60`.
With BENCHMARK_TREE, the service is that of another checkout.
"""

import json
import os
import random
import re
import subprocess
import sys
import tempfile
import time
from functools import partial
from pathlib import Path
from statistics import median

import httpx
import psycopg

from tests.benchmarks import course, crowd, history
from tests.course import assessment
from tests.documents.samples import book
from tests.end_to_end.service import Service, eventually

HANDBOOK = Path(__file__).parents[2] / "coaching/ops/demo/handbook.md"
LONG = [course.TYPED[0] | {"id": f"q{number}"} for number in range(220)]


def timed(work):
    began = time.perf_counter()
    work().raise_for_status()
    return time.perf_counter() - began


def compare(label, seconds, baseline, name):
    print(
        f"{label}: {seconds * 1000:.0f} ms, {seconds / baseline:.2f} times {name} ({baseline * 1000:.0f} ms)",
        flush=True,
    )


class Bench:
    def __init__(self, service):
        self.service, self.trainer, self.learner = (
            service,
            service.client("trainer", "trainer"),
            service.learner("timed"),
        )
        self.trainer.post("documents/", files={"file": ("policy.md", HANDBOOK.read_bytes())})
        eventually(lambda: self.trainer.get("documents/policy/").json()["status"] == "ready")
        for slug, nodes in (("typed", course.TYPED), ("explained", course.EXPLAINED)):
            self.trainer.post("assessments/", json=assessment(nodes, slug=slug)).raise_for_status()
        self.typed(12)

    def turn(self, slug, text):
        """The seconds of a turn and of a GET of its attempt, and the attempt's route."""
        attempt = self.learner.post("attempts/", json={"assessment": slug}).json()
        route, message = f"attempts/{attempt['id']}/", {"turn": attempt["turn"], "text": text}
        get = timed(lambda: self.learner.get(route))
        return timed(lambda: self.learner.post(route + "turns/", json=message)), get, route

    def typed(self, count):
        turns, gets, _ = zip(
            *(self.turn("typed", f"I think it is {40 + number % 20} hours") for number in range(count)), strict=True
        )
        return median(turns), median(gets)

    def turns(self):
        turn, get = self.typed(120)
        compare("A typed turn", turn, get, "a GET of the attempt")

    def cost(self):
        # The second reader checks each question's key as it is published.
        self.trainer.post("assessments/", json=assessment(LONG, slug="long"), timeout=600).raise_for_status()
        attempt, seconds = self.learner.post("attempts/", json={"assessment": "long"}).json(), []
        for number in range(210):
            message = {"turn": number, "text": f"I think it is {40 + number % 20} hours"}
            seconds.append(timed(partial(self.learner.post, f"attempts/{attempt['id']}/turns/", json=message)))
        compare("The 200th turn of an attempt", median(seconds[190:]), median(seconds[:20]), "the first")
        self.learner.post(f"attempts/{attempt['id']}/cancel/")
        began, taken = crowd.usage(self.service)[1], []
        for _ in range(20):
            attempt = self.learner.post("attempts/", json={"assessment": "typed"}).json()
            for number in range(attempt["turn"], len(course.TYPED)):
                message = {"turn": number, "text": f"I think it is {46 + number} hours"}
                taken.append(timed(partial(self.learner.post, f"attempts/{attempt['id']}/turns/", json=message)))
        spent = (crowd.usage(self.service)[1] - began) / len(taken)
        print(
            f"A typed turn takes {median(taken) * 1000:.0f} ms, and {spent * 1000:.0f} ms of processor time", flush=True
        )

    def publish_role_play(self):
        self.trainer.post("assessments/", json=assessment(course.ROLE_PLAY, slug="talk")).raise_for_status()

    def role_play(self):
        self.publish_role_play()
        own = assessment([course.ROLE_PLAY[0] | {"objectives": course.OWN_OBJECTIVES}], slug="own")
        publishing, typed = timed(lambda: self.trainer.post("assessments/", json=own)), self.typed(30)[0]
        compare("Publishing four objectives of the trainer's own", publishing, typed, "a typed turn")
        for slug, objectives in (("talk", "five common skills"), ("own", "four objectives of the trainer's own")):
            for sentences in (1, 2):
                chance, seconds = random.Random(1), []
                for _ in range(12):
                    taken, _, route = self.turn(slug, ". ".join(course.reply(chance) for _ in range(sentences)))
                    self.learner.post(route + "cancel/")
                    seconds.append(taken)
                compare(f"{sentences} sentences, with {objectives}", median(seconds[2:]), typed, "a typed turn")

    def runs(self):
        idle, page, chance = self.typed(60)[0], self.signed_in("trainer"), random.Random(1)
        for _ in range(30):
            route = self.turn("explained", course.explanation(chance))[2]
            self.learner.post(route + "turns/", json={"turn": 1, "text": "skip"})
        changed = {"why": {"type": "explanation", "expect": ["The bike must be safe", "Old damage is not charged for"]}}
        corrected = assessment([course.EXPLAINED[0] | {"fields": changed}], slug="explained")
        self.trainer.post("assessments/", json=corrected).raise_for_status()
        with psycopg.connect(self.service.servers["DATABASE_URL"], autocommit=True) as database:
            [(pk,)] = database.execute(f"SELECT id FROM {history.PREFIX}assessment WHERE slug = 'explained'")
            running = f"SELECT 1 FROM {history.PREFIX}run WHERE status = 'processing'"
            for name, route, form in (
                ("regrade", f"assessment/{pk}/regrade/", {"version": 2}),
                ("draft", "draft/add/", {"way": "draft", "documents": "policy"}),
                ("simulation", f"assessment/{pk}/simulate/", {"count": 100, "seed": 0}),
            ):
                form["csrfmiddlewaretoken"] = page.cookies["csrftoken"]
                page.post(f"/admin/plumbline_assessments/{route}", data=form)
                eventually(lambda: database.execute(running).fetchone(), 20)
                busy = []
                while database.execute(running).fetchone() and len(busy) < 100:
                    busy.append(self.typed(1)[0])
                compare(f"A turn during a {name} ({len(busy)} turns)", median(busy), idle, "an idle one")
                eventually(lambda: not database.execute(running).fetchone(), 600)

    def explanations(self):
        chance, seconds, marks = random.Random(1), [], []
        texts = list(dict.fromkeys(course.explanation(chance) for _ in range(44)))
        for text in texts:
            taken, _, route = self.turn("explained", text)
            [node] = self.trainer.get(route + "result/").json()["nodes"]
            self.learner.post(route + "cancel/")
            seconds.append(taken)
            marks.append([node["verdict"], node["answer"]])
        command = [sys.executable, "-m", "tests.benchmarks.plain_torch"]
        done = subprocess.run(
            command, env=self.service.env, input=json.dumps(texts), capture_output=True, text=True, check=True
        )
        plain = json.loads(done.stdout)
        compare(
            "An explanation's turn",
            median(seconds[2:]),
            median(each[2] for each in plain[2:]),
            "its model calls in PyTorch",
        )
        print(
            f"  the same verdict and points made for "
            f"{sum(mark == each[:2] for mark, each in zip(marks, plain, strict=True))} of {len(texts)}"
        )

    def ingesting(self):
        idle, busy = self.typed(90)[0], []
        self.trainer.post("documents/", files={"file": ("book.pdf", book(300))})
        while (status := self.trainer.get("documents/book/").json()["status"]) in ("queued", "processing"):
            seconds = self.typed(1)[0]
            if status == "processing":
                busy.append(seconds)
            time.sleep(0.2)
        compare(f"A turn while 300 pages are ingested ({len(busy)} turns, {status})", median(busy), idle, "an idle one")

    def load(self, learners=100, seconds=60, explained_percent=10, role_play_percent=0):
        if role_play_percent:
            self.publish_role_play()
        return crowd.load(self.service, learners, seconds, {"explained": explained_percent, "talk": role_play_percent})

    def crowd(self):
        held = next((learners - 25 for learners in range(50, 501, 25) if not self.load(learners, 45)), 500)
        print(f"The next step up from {held} learners is not held.")

    def workers(self):
        crowd.two_workers(self.service)

    def history(self):
        reviewer, originals = self.service.client("reviewer", "reviewer"), []
        for route in (
            f"attempts/{each['id']}/cancel/" for each in self.learner.get("attempts/?status=active").json()["results"]
        ):
            self.learner.post(route)
        for number in range(10):
            routes = [
                self.turn("typed", "I want a human" if number == place == 0 else f"{46 + (number + place) % 4} hours")[
                    2
                ]
                for place in range(6)
            ]
            originals.append(routes[0].split("/")[1])
        for _ in range(30):
            self.turn("explained", "I want a human")
        pages = {role: self.signed_in(role) for role in ("trainer", "reviewer")}
        with psycopg.connect(self.service.servers["DATABASE_URL"], autocommit=True) as database:
            eventually(
                lambda: not database.execute(f"SELECT 1 FROM {history.PREFIX}attempt WHERE NOT is_tallied").fetchone()
            )
            [(typed,)] = database.execute(f"SELECT id FROM {history.PREFIX}assessment WHERE slug = 'typed'")
            work = {
                "the review queue": lambda: reviewer.get("reviews/?status=open"),
                "the queue's page": lambda: pages["reviewer"].get("/admin/plumbline_reviews/case/"),
                "a result": lambda: self.trainer.get(f"attempts/{originals[1]}/result/"),
            }
            figures, dashboards = {}, []
            for total in (1000, 10_000, 100_000):
                history.grow_to(database, total, originals)
                figures[total] = {"a turn": self.typed(90)[0]} | {
                    name: median(timed(each) for _ in range(30)) for name, each in work.items()
                }
                seconds = median(
                    timed(lambda: pages["trainer"].get(f"/admin/plumbline_assessments/assessment/{typed}/dashboard/"))
                    for _ in range(5)
                )
                compare(f"The dashboard with {total:,} attempts", seconds, figures[total]["a result"], "a result")
                dashboards.append(seconds)
            compare("The dashboard with 100,000 attempts", dashboards[2], dashboards[1], "that with 10,000")
            for name, seconds in figures[100_000].items():
                compare(f"With 100,000 attempts, {name}", seconds, figures[1000][name], "that with 1,000")
            [(size,)] = database.execute("SELECT pg_database_size(current_database())")
            print(f"The database holds {size / 100_000 / 1000:.0f} kB an attempt of six questions.")

    def signed_in(self, role):
        password = re.search(
            r"Password.*: (\S+)", self.service.run("adduser", role, "--role", role, "--new-password").stdout
        )[1]
        client = httpx.Client(base_url=self.service.url, trust_env=False, timeout=60)
        form = {
            "username": role,
            "password": password,
            "csrfmiddlewaretoken": client.get("/learn/sign-in/").cookies["csrftoken"],
        }
        client.post("/learn/sign-in/", data=form)
        return client


def main(parts):
    with tempfile.TemporaryDirectory() as folder:
        service = Service(Path(folder, "home"))
        service.env["PLUMBLINE_TURNS_PER_MINUTE"] = "100000"
        if tree := os.environ.get("BENCHMARK_TREE"):
            os.chdir(tree)
            service.env["PYTHONPATH"] = tree
        try:
            service.start()
            bench = Bench(service)
            for name, *numbers in (part.split(":") for part in parts):
                getattr(bench, name)(*map(int, numbers))
        finally:
            service.stop()


if __name__ == "__main__":
    usual = ["turns", "cost", "explanations", "role_play", "crowd", "workers", "ingesting", "runs"]
    # History needs a database that starts with fewer than a thousand attempts.
    for parts in [sys.argv[1:]] if sys.argv[1:] else [usual, ["history"]]:
        main(parts)

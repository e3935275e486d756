"""Learners who each send a message every ten seconds: a typed answer, an explanation or a line of role-play."""

import json
import os
import random
import time

from locust import FastHttpUser, task

from tests.benchmarks import course

TOKENS, MIX = json.loads(os.environ["BENCHMARK_TOKENS"]), json.loads(os.environ["BENCHMARK_MIX"])
# Each learner starts at another place in this round, so that the mix is the same in every second.
ROUND = [
    next((slug for offset, slug in enumerate(MIX) if (place + 5 * offset) * MIX[slug] % 100 < MIX[slug]), "typed")
    for place in range(100)
]
TEXTS = {
    "typed": lambda chance: f"I think it is {chance.randint(2, 90)} hours",
    "explained": course.explanation,
    "talk": course.reply,
}


class Learner(FastHttpUser):
    def on_start(self):
        self.headers = {"Authorization": f"Bearer {TOKENS.pop()}"}
        self.attempts, self.sent = {}, len(TOKENS)
        time.sleep(random.uniform(0, 10))
        self.due = time.monotonic()

    def wait_time(self):
        self.due += 10
        return max(0, self.due - time.monotonic())

    @task
    def send(self):
        self.sent += 1
        slug = ROUND[self.sent % len(ROUND)]
        if self.attempts.get(slug, {}).get("status") != "active":
            self.attempts[slug] = self.client.post(
                "/api/v1/attempts/", json={"assessment": slug}, headers=self.headers, name="start"
            ).json()
        attempt, began = self.attempts[slug], time.monotonic()
        route, body = f"/api/v1/attempts/{attempt['id']}/turns/", {"turn": attempt["turn"], "text": TEXTS[slug](random)}
        while (response := self.client.post(route, json=body, headers=self.headers, name="post")).status_code == 202:
            self.record("busy", began)
            time.sleep(int(response.headers.get("Retry-After", 1)))
        if response.status_code == 200:
            self.attempts[slug] = response.json()
            self.record(slug, began)

    def record(self, name, began):
        waited = 1000 * (time.monotonic() - began)
        self.environment.events.request.fire(request_type="turn", name=name, response_time=waited, response_length=0)

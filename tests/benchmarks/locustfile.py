"""Learners who each send a message every ten seconds. Some of the messages are explanations."""

import json
import os
import random
import time

from locust import FastHttpUser, task

from tests.benchmarks.course import explanation

TOKENS = json.loads(os.environ["BENCHMARK_TOKENS"])
EXPLAINED_PERCENT = int(os.environ["BENCHMARK_EXPLAINED"])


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
        is_typed = self.sent * EXPLAINED_PERCENT % 100 >= EXPLAINED_PERCENT
        slug, name = ("typed", "turn") if is_typed else ("explained", "explanation")
        if self.attempts.get(slug, {}).get("status") != "active":
            self.attempts[slug] = self.client.post(
                "/api/v1/attempts/", json={"assessment": slug}, headers=self.headers, name="start"
            ).json()
        attempt, text = (
            self.attempts[slug],
            f"I think it is {random.randint(2, 90)} hours" if is_typed else explanation(random),
        )
        route, body = f"/api/v1/attempts/{attempt['id']}/turns/", {"turn": attempt["turn"], "text": text}
        with self.client.post(route, json=body, headers=self.headers, name=name, catch_response=True) as response:
            if response.status_code == 200:
                self.attempts[slug] = response.json()
            else:
                response.failure(f"HTTP {response.status_code}")

"""Many learners at once."""

import csv
import json
import os
import random
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import psutil
import psycopg

from coaching.ops.stack.processes import Daemon
from coaching.ops.stack.supervisor import commands
from tests.benchmarks import course
from tests.benchmarks.history import PREFIX
from tests.end_to_end.service import eventually

# The milliseconds within which 95% of each kind must be answered, for a load to be held.
BARS = {"typed": 1000, "explained": 4000, "talk": 4000}


def usage(service):
    """Memory with shared pages counted once, and processor seconds so far, of the whole stack."""
    top, memory, seconds = psutil.Process(service.process.pid), 0, 0
    for process in (top, *top.children(recursive=True)):
        with suppress(psutil.Error):
            memory += getattr(info := process.memory_full_info(), "pss", info.rss)
            seconds += sum(process.cpu_times()[:4])
    return memory / 1e9, seconds


def load(service, learners, seconds, mix):
    """Plays the learners, and says whether they were held. `mix` gives the percent of each kind that is not typed."""
    name = f"load-{time.time_ns()}"
    portal, tokens = service.client("portal", "integration"), []
    for number in range(learners):
        portal.put(f"users/{name}-{number}/", json={"name": name})
        tokens.append(portal.post(f"users/{name}-{number}/tokens/", json={}).json()["token"])
    stats, memory, began = service.home.parent / name, 0, usage(service)[1]
    options = f"--headless -u {learners} -r 100 -t {seconds} --stop-timeout 180 --only-summary".split()
    locustfile = Path(__file__).with_name("locustfile.py")
    psutil.cpu_times_percent()
    with subprocess.Popen(
        [sys.executable, "-m", "locust", "-f", locustfile, "--csv", stats, "-H", service.url, *options],
        cwd=locustfile.parents[2],
        env=os.environ | {"BENCHMARK_TOKENS": json.dumps(tokens), "BENCHMARK_MIX": json.dumps(mix)},
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
    ) as locust:
        while locust.poll() is None:
            with suppress(subprocess.TimeoutExpired):
                locust.wait(20)
            memory = max(memory, usage(service)[0])
    spent, stolen = usage(service)[1] - began, getattr(psutil.cpu_times_percent(), "steal", 0)
    rows = {row["Name"]: row for row in csv.DictReader(Path(f"{stats}_stats.csv").read_text().splitlines())}
    kinds, errors = {kind: rows[kind] for kind in BARS if kind in rows}, int(rows["Aggregated"]["Failure Count"])
    with psycopg.connect(service.servers["DATABASE_URL"]) as database:
        [(stored, answered)] = database.execute(
            f"""SELECT count(*), count(log_length) FROM {PREFIX}turn JOIN {PREFIX}attempt a ON a.id = attempt_id
            JOIN auth_user u ON u.id = a.learner_id WHERE u.first_name = %s""",
            [name],
        )
    heard, busy = sum(int(row["Request Count"]) for row in kinds.values()), rows.get("busy", {}).get("Request Count", 0)
    print(f"{learners} learners, {mix}: {errors} errors, and told to wait {busy} times")
    print(f"  {stored} messages stored, {answered} answered, and {heard} replies received")
    for row in csv.DictReader(Path(f"{stats}_failures.csv").read_text().splitlines()):
        print(f"  {row['Occurrences']} times: {row['Error']}")
    for kind, row in kinds.items():
        print(f"  {kind}: {row['Request Count']} turns, median {row['50%']} ms, 95% within {row['95%']} ms")
    print(f"  {memory:.2f} GB at most, and {1000 * spent / stored:.0f} ms of processor time a turn")
    print(f"  {stolen:.1f}% of the processors' time went to other guests of the machine's host", flush=True)
    return not errors and all(float(row["95%"]) <= BARS[kind] for kind, row in kinds.items())


def explanations_a_second(learners, each):
    def explain(place):
        chance = random.Random(place)
        for _ in range(each):
            attempt = learners[place].post("attempts/", json={"assessment": "explained"}).json()
            route, message = f"attempts/{attempt['id']}/", {"turn": 0, "text": course.explanation(chance)}
            assert learners[place].post(route + "turns/", json=message).status_code == 200
            learners[place].post(route + "cancel/")

    began = time.perf_counter()
    with ThreadPoolExecutor(len(learners)) as pool:
        list(pool.map(explain, range(len(learners))))
    return len(learners) * each / (time.perf_counter() - began)


def pin(process, cores):
    for thread in process.threads():
        with suppress(ProcessLookupError):
            os.sched_setaffinity(thread.id, cores)


def two_workers(service):
    """Explanations, since it is they that fill a worker. The web process and the database share the same two cores."""
    learners, cores = [service.learner(f"pinned-{number}") for number in range(8)], sorted(os.sched_getaffinity(0))
    pin(service.child("worker"), cores[:1])
    explanations_a_second(learners, 1)
    alone, log = explanations_a_second(learners, 8), service.home.parent / "second.log"
    command = [*commands(service.port)[Daemon("worker")], "--hostname", "second@%h", "--loglevel", "info"]
    with log.open("w") as written:
        second = psutil.Popen(command, env=service.env | service.servers, stdout=written, stderr=written)
    try:
        eventually(lambda: "ready" in log.read_text())
        explanations_a_second(learners, 2)
        pin(second, cores[1:2])
        both = explanations_a_second(learners, 16)
    finally:
        second.terminate()
        second.wait()
        pin(service.child("worker"), cores)
    print(f"Two workers on a core each: {both:.2f} explanations a second, {both / alone:.2f} times one ({alone:.2f})")

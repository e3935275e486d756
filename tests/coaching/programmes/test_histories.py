"""Random histories, after each step of which the pages, the matrix and the evidence pack must say what happened.

Set HISTORIES to try more seeds.
"""

import os
import random
from datetime import date, timedelta
from email import message_from_bytes, policy

import pytest

from assessments import tasks as assessment_tasks
from assessments.insight.regrading import Regrade
from assessments.models import Assessment
from coaching.programmes.models.standings import STATUSES
from tests.coaching.programmes.campaign import AGREED, read, take_update, training
from tests.coaching.programmes.what_happened import Model, Person, Sat
from tests.course import BOOKS, LOAN, POLICY, sit, strict

# Each of these has found a fault.
SEEDS = (0, 10, 21)
NAMES = ("ada", "bo", "cy")
STEPS = {
    "read": {"kind": "read", "slug": "policy", "acknowledgement": AGREED, "waits": False},
    "pass": {"kind": "pass", "slug": "library", "waits": False},
}
# The right key, and a wrong one that the document also holds.
BOOKS_KEYS = {12: "at most 12 books", 40: "costs 40 cents"}
# Each history has every one of these, in its own order.
MOVES = [
    *["assign", "edit", "leave", "regrade", "bounce", "new_edition", "take_update"] * 2,
    *["join", "read"] * 3,
    *["sit", "wait"] * 5,
]


class History:
    """Does each move to the service and to the model."""

    def __init__(self, seed, campaign, clock, publish, add_document, mailbox):
        self.chance, self.campaign, self.clock, self.mailbox = random.Random(seed), campaign, clock, mailbox
        self.add_document, self.publish_nodes = add_document, publish
        self.model = Model(date(2027, 1, 4), {name: Person() for name in NAMES})
        self.clients = {name: campaign.person(name, groups=[]) for name in NAMES}
        self.past = {}
        self.publish()
        campaign.define(steps=list(STEPS.values()), valid_months=None)

    def publish(self):
        loan = strict("loan", LOAN["ask"], {"type": "number", "unit": "day", "expect": self.model.loan})
        key = self.model.books
        books = strict("books", BOOKS["ask"], {"type": "integer", "expect": key}, source=BOOKS_KEYS[key])
        self.publish_nodes([loan, books], pass_mark=1)

    def someone(self, fits):
        """A list of one person who fits, or of none."""
        found = [(name, person) for name, person in self.model.people.items() if fits(person)]
        return self.chance.sample(found, min(1, len(found)))

    def join(self):
        for name, person in self.someone(lambda each: not each.is_member):
            self.campaign.put(name, groups=["Staff"])
            self.model.join(person)

    def leave(self):
        for name, person in self.someone(lambda each: each.is_member):
            self.campaign.put(name, groups=[])
            person.is_member = False

    def assign(self):
        days = self.chance.choice([7, 14, 30])
        terms = self.chance.choice([days, self.model.today + timedelta(days)])
        self.campaign.assign(**{"due_days": days} if terms == days else {"due_on": str(terms)})
        self.model.assign(terms)

    def edit(self):
        steps = self.chance.choice([("read", "pass"), ("pass", "read"), ("pass",), ("read",)])
        assert self.campaign.define(steps=[STEPS[each] for each in steps], valid_months=None).status_code == 200
        self.model.edit(steps)

    def read(self):
        for name, person in self.someone(lambda each: each.is_member and "read" in self.model.steps):
            assert read(self.clients[name], self.model.edition).status_code == 201
            if self.model.edition not in person.readings:
                person.readings.append(self.model.edition)

    def sit(self):
        for name, person in self.someone(lambda each: each.is_member):
            books = self.chance.choice([self.model.books, *BOOKS_KEYS])
            sit(self.clients[name], f"{self.model.loan} days", str(books))
            person.attempts.append(Sat(self.model.loan, books, books == self.model.books))

    def regrade(self):
        self.model.regrade(next(key for key in BOOKS_KEYS if key != self.model.books))
        self.publish()
        Regrade(Assessment.objects.get(), True, False).run()

    def new_edition(self):
        due_on = self.model.today + timedelta(days=10)
        self.model.new_edition(due_on)
        self.add_document(POLICY.replace("21 days", f"{self.model.loan} days"))
        assessment_tasks.check_editions()
        self.publish()
        self.campaign.trainer.post("/api/v1/assessments/library/updates/", {"due_on": str(due_on)})

    def take_update(self):
        for name, person in self.someone(lambda each: each.is_member and each.open_update):
            take_update(self.clients[name], f"{person.open_update.loan} days")
            person.open_update.is_taken = True

    def bounce(self):
        self.mailbox.answers = {f"{self.chance.choice(NAMES)}@example.org": "550 No such user"}

    def wait(self):
        self.past[self.model.today] = self.statuses()
        self.model.today += timedelta(days=self.chance.choice([1, 6, 12, 25]))
        self.clock(f"{self.model.today}T12:00")

    def statuses(self):
        found = {name: self.model.status(person) for name, person in self.model.people.items()}
        return {name: status for name, status in found.items() if status}

    def reminders_taken(self, name):
        """The lines of the reminders that the mail server took for them."""
        texts = [text for to, text in zip(self.mailbox.taken, self.mailbox.texts, strict=True) if to.startswith(name)]
        bodies = (
            message_from_bytes(text.encode(), policy=policy.default).get_body(["plain"]).get_content() for text in texts
        )
        return sorted(line[2:-1] for body in bodies for line in body.splitlines() if line.startswith("- "))

    def matrix(self, **day):
        rows = self.campaign.rows(**day) | self.campaign.rows(status="left", **day)
        return {name: row["status"] for name, row in rows.items()}

    def check_person(self, name):
        model, person, client = self.model, self.model.people[name], self.clients[name]
        status, due_on = model.status(person), model.due_on(person)
        (record, _), page = self.campaign.pack(name), self.campaign.page_about(client)
        [kept] = record["programmes"]
        assert (kept["status"], f"Desk {STATUSES[status]}" in page) == (STATUSES[status], True)
        assert [each["number"] for each in kept["readings"]] == person.readings
        assert [bool(each["revoked_at"]) for each in kept["certificates"]] == [
            each.is_revoked for each in person.certificates
        ]
        for step, words in (("read", "Read “Library rules” Done"), ("pass", "Pass “Library” Done")):
            assert (words in page) == (step in model.steps and person.has_done(step))
        taken = self.reminders_taken(name)
        assert page.count("The e-mail said:") == len(taken)
        if "pass" in model.steps:
            listed = [each["about"] for part in (kept, *record["updates"]) for each in part["reminders"]]
            passes = [each["result"]["passed"] for each in record["attempts"] if each["purpose"] == "real"]
            assert (sorted(listed), passes) == (taken, [each.passed for each in person.attempts])
        if person.is_member:
            [own] = training(client)["programmes"]
            assert (own["status"], own["due_on"]) == (status, due_on and str(due_on))
            assert [each["state"] == "done" for each in own["steps"]] == list(map(person.has_done, model.steps))


@pytest.mark.parametrize("seed", range(int(os.environ["HISTORIES"])) if "HISTORIES" in os.environ else SEEDS)
def test_the_record_says_what_happened(seed, campaign, clock, publish, add_document, smtp, post):
    history = History(seed, campaign, clock, publish, add_document, smtp)
    history.join()
    history.join()
    for move in ["assign", *history.chance.sample(MOVES, len(MOVES))]:
        print(history.model.today, move)
        before = history.statuses()
        getattr(history, move)()
        history.model.settle()
        post()
        now = history.statuses()
        assert history.matrix() == now, history.model
        if move != "wait":
            assert [name for name in now if now[name] == "overdue" and before.get(name) != "overdue"] == []
        history.check_person(history.chance.choice(list(now)))
    for name in now:
        history.check_person(name)
    assert {day: history.matrix(on=str(day)) for day in history.past} == history.past

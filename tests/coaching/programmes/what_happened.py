"""A plain model of one programme, written from the manual. It knows nothing of how the service keeps its records."""

from dataclasses import dataclass, field
from datetime import date, timedelta

WEEK, FORTNIGHT = timedelta(days=7), timedelta(days=14)


@dataclass(eq=False)
class Sat:
    """An attempt. Its answer on loans was right when it was given, so it passes if the one on books is."""

    loan: int
    books: int
    passed: bool


@dataclass
class Certificate:
    rests_on: Sat | None
    is_revoked: bool = False


@dataclass
class Update:
    loan: int
    due_on: date
    rests_on: Sat
    is_taken: bool = False


@dataclass
class Person:
    is_member: bool = False
    is_enrolled: bool = False
    is_asked_for_update: bool = False
    due_on: date = date.min
    returned_on: date = date.min
    revoked_on: date = date.min
    readings: list[int] = field(default_factory=list)
    attempts: list[Sat] = field(default_factory=list)
    certificates: list[Certificate] = field(default_factory=list)
    updates: list[Update] = field(default_factory=list)

    @property
    def certificate(self):
        return next((each for each in self.certificates if not each.is_revoked), None)

    @property
    def latest_pass(self):
        return next((each for each in reversed(self.attempts) if each.passed), None)

    @property
    def open_update(self):
        last = self.updates[-1] if self.updates else None
        if not last or last.is_taken or not last.rests_on.passed:
            return None
        return None if any(each.passed and each.loan <= last.loan for each in self.attempts) else last

    def has_done(self, step):
        return bool(self.readings if step == "read" else self.latest_pass)


@dataclass
class Model:
    today: date
    people: dict[str, Person]
    steps: tuple[str, ...] = ("read", "pass")
    # A date or a number of days, and the day on which the group first had it.
    terms: date | int | None = None
    assigned_on: date | None = None
    edition: int = 1
    # Each edition shortens loans.
    loan: int = 21
    books: int = 12

    def members(self):
        return [each for each in self.people.values() if each.is_member]

    def assign(self, terms):
        if terms != self.terms:
            self.terms, self.assigned_on = terms, self.assigned_on or self.today
            for person in self.members():
                person.is_enrolled = True
                person.due_on = terms if isinstance(terms, date) else self.today + timedelta(days=terms)

    def join(self, person):
        person.is_member = True
        if self.terms is None:
            return
        if isinstance(self.terms, int):
            due_on = self.today + timedelta(days=self.terms)
        else:
            due_on = self.terms if self.today <= self.terms else self.today + (self.terms - self.assigned_on)
        person.is_enrolled, person.returned_on, person.due_on = True, self.today, max(due_on, self.today + WEEK)

    def edit(self, steps):
        for person in self.members():
            has_more = any(step not in self.steps and not person.has_done(step) for step in steps)
            if has_more and self.status(person) in ("not_started", "in_progress", "revoked"):
                person.due_on = max(person.due_on, self.today + WEEK)
        self.steps = steps

    def regrade(self, books):
        self.books = books
        for attempt in (each for person in self.people.values() for each in person.attempts):
            attempt.passed = attempt.books == books

    def new_edition(self, due_on):
        self.edition, self.loan = self.edition + 1, self.loan - 1
        for person in self.people.values():
            has_left = person.is_enrolled and not person.is_member and "pass" in self.steps
            if person.latest_pass and not has_left:
                person.updates.append(Update(self.loan, due_on, person.latest_pass))

    def settle(self):
        """Revokes and issues certificates. An update that comes back after its date gets a week."""
        for person in (each for each in self.people.values() if each.is_enrolled):
            if (held := person.certificate) and held.rests_on and not held.rests_on.passed:
                held.is_revoked, person.revoked_on = True, self.today
            if not person.certificate and all(map(person.has_done, self.steps)):
                person.certificates.append(Certificate(person.latest_pass if "pass" in self.steps else None))
            is_asked = bool(person.certificate and person.certificate.rests_on and person.open_update)
            if is_asked and not person.is_asked_for_update and self.status(person) == "overdue":
                person.returned_on = self.today
            person.is_asked_for_update = is_asked

    def due_on(self, person):
        if not person.is_member:
            return None
        if not (held := person.certificate):
            return max(person.due_on, person.revoked_on + FORTNIGHT)
        update = held.rests_on and person.open_update
        return max(update.due_on, person.returned_on + WEEK) if update else None

    def status(self, person):
        if not person.is_enrolled:
            return None
        if not person.is_member:
            return "left"
        if (due_on := self.due_on(person)) is None:
            return "compliant"
        if due_on < self.today:
            return "overdue"
        if person.certificates:
            return "update_due" if person.certificate else "revoked"
        has_begun = ("read" in self.steps and person.readings) or ("pass" in self.steps and person.attempts)
        return "in_progress" if has_begun else "not_started"

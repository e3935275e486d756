"""Assigning a programme, and the matrix's first page, for many people: `python -m tests.benchmarks.programmes`."""

import random
import time
from statistics import median

from tests.benchmarks.setting import demo_course, scratch_database

PROGRAMMES = 3


def seconds(work):
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def main():
    from django.contrib.auth.models import User
    from django.db import connection
    from django.test import Client

    from assessments.models import Cohort
    from coaching.accounts import roles
    from coaching.ops.demo import course
    from coaching.programmes import assigning, chasing, definitions

    demo_course()
    steps = [definitions.StepDefinition("read", course.DOCUMENT), definitions.StepDefinition("pass", course.ASSESSMENT)]
    client, chance, pages = Client(), random.Random(1), {}
    client.force_login(roles.enrol("auditor", ["auditor"]), "django.contrib.auth.backends.ModelBackend")

    def first_page():
        assert client.get("/admin/plumbline_coaching/standing/").text.count("Not started</span>") == 50 * PROGRAMMES

    for size in (2000, 20_000):
        for programme in definitions.Programme.objects.all():
            definitions.delete(programme)
        group = Cohort.objects.create(name=str(size))
        people = (User(username=f"{size}-{n}", first_name=f"Person {chance.random()}") for n in range(size))
        group.members.add(*User.objects.bulk_create(people, 5000))
        connection.cursor().execute("VACUUM ANALYZE")
        rows, assignings = group.members.all, []
        reading = median(seconds(lambda rows=rows: list(rows())) for _ in range(5))
        for number in range(PROGRAMMES):
            programme = definitions.save(f"p{number}", definitions.Definition(f"Programme {number}", steps)).programme
            assignings.append(seconds(lambda p=programme, g=group: assigning.assign(p, [g], [], due_days=30)))
            assert programme.enrolments.count() == size
        connection.cursor().execute("VACUUM ANALYZE")
        pages[size] = median(seconds(first_page) for _ in range(21))
        print(f"{size:,} people: reading their rows {reading * 1000:.0f} ms")
        print(f"  assigning {median(assignings):.2f} s, or {median(assignings) / reading:.1f} times that")
        print(f"  a sweep for reminders {seconds(chasing.add_due) / reading:.1f} times that")
        print(f"  the first page of {PROGRAMMES} programmes {pages[size] * 1000:.0f} ms")
    print(f"The first page at 20,000 takes {pages[20_000] / pages[2000]:.2f} times that at 2,000")


if __name__ == "__main__":
    with scratch_database():
        main()

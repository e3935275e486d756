"""Filling a database with past attempts, as copies of real ones."""

from tests.end_to_end.service import eventually

PREFIX = "plumbline_assessments_"
LEARNERS = 5000


def copy(database, table, joined, **changed):
    names = [
        name
        for (name,) in database.execute(
            "SELECT column_name FROM information_schema.columns WHERE table_name = %s", [table]
        )
    ]
    names = [name for name in names if name != "id" or "id" in changed]
    values = ", ".join(changed.get(name, f'old."{name}"') for name in names)
    database.execute(
        f"INSERT INTO {table} ({', '.join(f'{chr(34)}{name}{chr(34)}' for name in names)}) SELECT {values} "
        f"FROM {table} old JOIN {joined}"
    )


def wait_for_the_sums(database):
    """Tells the service which days have changed, as tallying an attempt would, and lets it count them."""
    database.execute(
        f"""INSERT INTO {PREFIX}daysums (assessment_id, starts_at)
        SELECT DISTINCT assessment_id, date_trunc('day', created_at, 'UTC') FROM {PREFIX}attempt
        ON CONFLICT (assessment_id, starts_at) DO UPDATE SET cells = NULL"""
    )
    database.execute("ANALYZE")
    due = f"SELECT 1 FROM {PREFIX}daysums WHERE cells IS NULL AND starts_at < now() - interval '1 day'"
    eventually(lambda: not database.execute(due).fetchone(), 600)


def grow_to(database, total, originals):
    """Spread over a year and over many learners. Their cases are settled, as past ones are."""
    [(held,)] = database.execute(f"SELECT count(*) FROM {PREFIX}attempt")
    if not database.execute("SELECT 1 FROM auth_user WHERE username = 'past-0'").fetchone():
        copy(
            database,
            "auth_user",
            f"generate_series(0, {LEARNERS - 1}) n ON old.id = 1",
            username="'past-' || n",
            is_staff="false",
        )
    database.execute(
        f"""CREATE TEMP TABLE copies AS SELECT gen_random_uuid() AS id, (%s::uuid[])[1 + n %% %s] AS original,
        now() - random() * interval '1 year' AS at, learner.id AS learner
        FROM generate_series(1, %s) n JOIN auth_user learner ON learner.username = 'past-' || n %% {LEARNERS}""",
        [originals, len(originals), total - held],
    )
    copy(
        database,
        f"{PREFIX}attempt",
        "copies c ON c.original = old.id",
        id="c.id",
        learner_id="c.learner",
        created_at="c.at",
        updated_at="c.at",
        is_tallied="true",
    )
    own = {
        "turn": {"created_at": "c.at"},
        "event": {},
        "outcome": {"started_at": "c.at"},
        "escalation": {"status": "'resolved'", "created_at": "c.at", "resolved_at": "c.at + interval '1 hour'"},
    }
    for table, changed in own.items():
        copy(database, PREFIX + table, "copies c ON c.original = old.attempt_id", attempt_id="c.id", **changed)
    database.execute("DROP TABLE copies")
    # A released commit has no such table.
    if database.execute(f"SELECT to_regclass('{PREFIX}daysums')").fetchone()[0]:
        wait_for_the_sums(database)
    database.execute("VACUUM ANALYZE")
    database.execute("CHECKPOINT")

"""One `plumbline up --demo` for many tests. Its data is put back before each, so that none rests on another."""

import json
from pathlib import Path

import psycopg
from psycopg.sql import SQL, Identifier

from tests.course import POLICY, assessment
from tests.end_to_end.service import Service, eventually


class Demo(Service):
    """Besides the demo's own data, it holds the people in `staff.py`, and the library's rules as `policy`."""

    def prepare(self):
        self.start()
        made = self.run("shell", "--no-imports", "-c", Path(__file__).with_name("staff.py").read_text())
        assert made.returncode == 0, made.stderr
        self.tokens, self.sessions = json.loads(made.stdout)
        self.trainer, self.reviewer = self.client("trainer", "trainer"), self.client("reviewer", "reviewer")
        self.upload("policy")
        with self.database() as database:
            simulating = "SELECT 1 FROM plumbline_assessments_run WHERE status IN ('queued', 'processing')"
            eventually(lambda: not database.execute(simulating).fetchone(), 600)
            with database.transaction():
                database.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ; CREATE SCHEMA kept")
                self.on_each_table(database, "CREATE TABLE kept.{table} AS SELECT {columns} FROM {table}")

    def put_back(self):
        """The processes keep running. Sequences go on counting, so no id that one of them has cached is used again."""
        eventually(self.copy_back)
        self.mail_start = len(self.worker_log())

    def copy_back(self):
        try:
            with self.database() as database, database.transaction():
                # This turns off the checks of foreign keys, so that the tables can be filled in any order.
                database.execute("SET LOCAL session_replication_role = replica")
                self.on_each_table(database, "LOCK {table} IN EXCLUSIVE MODE")
                self.on_each_table(database, "DELETE FROM {table}; INSERT INTO {table} ({columns}) TABLE kept.{table}")
        except psycopg.errors.DeadlockDetected:
            # A sweep was writing.
            return False
        return True

    def on_each_table(self, database, statement):
        stored = database.execute(
            "SELECT table_name::text, array_agg(column_name::text ORDER BY ordinal_position) "
            "FROM information_schema.columns WHERE table_schema = 'public' AND is_generated = 'NEVER' GROUP BY 1"
        ).fetchall()
        database.execute(
            SQL("; ").join(
                SQL(statement).format(table=Identifier(table), columns=SQL(", ").join(map(Identifier, columns)))
                for table, columns in stored
            )
        )

    def database(self):
        return psycopg.connect(self.servers["DATABASE_URL"], autocommit=True)

    def worker_log(self):
        return (self.home / "logs/worker.log").read_text()

    def mail(self):
        """What has been sent during this test. With no mail server, the worker prints it."""
        return self.worker_log()[self.mail_start :]

    def upload(self, slug, text=POLICY):
        assert self.trainer.post("documents/", files={"file": (f"{slug}.md", text.encode())}).status_code == 202
        eventually(lambda: self.trainer.get(f"documents/{slug}/").json()["status"] == "ready")
        eventually(lambda: not self.trainer.get(f"documents/{slug}/changes/").json()["checking"])

    def publish(self, nodes, **keys):
        published = self.trainer.post("assessments/", json=assessment(nodes, **keys))
        assert published.status_code == 201, published.text

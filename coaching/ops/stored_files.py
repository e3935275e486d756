"""The uploaded files that the database lists."""

from dataclasses import dataclass

import psycopg
from psycopg.sql import SQL, Identifier

from documents.models import Document, Edition

MEND = "Copy each back from an earlier backup, or upload it again if it is the document's latest edition."


@dataclass(frozen=True)
class StoredFile:
    # Its name in the storage.
    name: str
    filename: str
    document: str
    edition: int

    def __str__(self) -> str:
        return f"{self.filename} (edition {self.edition} of “{self.document}”, stored as {self.name})"


def has_table(database: psycopg.Connection, table: str) -> bool:
    return database.execute("SELECT to_regclass(%s)", [table]).fetchone() != (None,)


def listed_in(database: psycopg.Connection) -> list[StoredFile] | None:
    """None if the database holds no installation. It may be of an earlier release, so the models are not used."""
    if not has_table(database, Edition._meta.db_table):
        return None
    query = SQL("SELECT file, filename, slug, number FROM {} JOIN {} d ON d.id = document_id ORDER BY slug, number")
    tables = (Identifier(model._meta.db_table) for model in (Edition, Document))
    return [StoredFile(*row) for row in database.execute(query.format(*tables))]

"""Backing up and restoring the database and the uploaded files, as one archive."""

import gzip
import io
import json
import os
import shutil
import subprocess
import tarfile
import tempfile
import zlib
from contextlib import ExitStack
from pathlib import Path
from typing import IO

import psycopg
from django.core.files import File
from django.core.files.storage import default_storage
from django.db import connection
from psycopg.conninfo import conninfo_to_dict, make_conninfo
from psycopg.sql import SQL, Identifier

from coaching.core.errors import Conflict, Invalid, Unavailable
from coaching.ops.stack import addresses, binaries
from documents.models import Edition

FORMAT = 1
MANIFEST, DATABASE, FILES = "manifest.json", "database.dump", "files/"


def _run_postgres_tool(name: str, *arguments: str, **streams: IO[bytes]) -> None:
    """Runs a tool such as pg_dump against the database.

    With a database of your own, the tool on the path comes first, since it must be as new as the server.
    """
    program = (shutil.which(name) if os.environ.get("DATABASE_URL") else None) or binaries.program(name)
    address = conninfo_to_dict(addresses.libpq_url())
    # A password among the arguments could be seen by other users of the machine.
    secret = {"PGPASSWORD": str(password)} if (password := address.pop("password", None)) else {}
    command = [program, *arguments, "--dbname", make_conninfo("", **address)]
    done = subprocess.run(
        command,
        stderr=subprocess.PIPE,
        env=os.environ | secret,
        stdin=streams.get("stdin"),
        stdout=streams.get("stdout"),
    )
    if done.returncode:
        raise Unavailable("backup_failed", f"{name} failed: {done.stderr.decode(errors='replace').strip()[-500:]}")


def _has_table(database: psycopg.Connection, table: str) -> bool:
    return database.execute("SELECT to_regclass(%s)", [table]).fetchone() != (None,)


def back_up(target: Path) -> int:
    """Writes a backup archive, and returns the number of files in it.

    It is safe while the service runs: the dump and the list of files are of one moment.
    """
    if target.exists():
        raise Conflict("file_exists", f"{target} exists already. Choose another name.")
    with (
        # These have no names, so nothing is left of them if the process is killed.
        tempfile.TemporaryFile(dir=target.parent) as dump,
        tempfile.TemporaryFile(dir=target.parent) as packed,
        psycopg.connect(addresses.libpq_url()) as database,
    ):
        database.isolation_level = psycopg.IsolationLevel.REPEATABLE_READ
        [(snapshot,)] = database.execute("SELECT pg_export_snapshot()")
        if not _has_table(database, Edition._meta.db_table):
            raise Invalid(
                "nothing_stored", "This database holds no installation. Check PLUMBLINE_HOME and DATABASE_URL."
            )
        names = [
            name for (name,) in database.execute(SQL("SELECT file FROM {}").format(Identifier(Edition._meta.db_table)))
        ]
        _run_postgres_tool("pg_dump", "--format=custom", "--compress=0", f"--snapshot={snapshot}", stdout=dump)
        with tarfile.open(fileobj=packed, mode="w:gz", compresslevel=6) as archive:
            _add(archive, MANIFEST, io.BytesIO(json.dumps({"format": FORMAT, "files": names}).encode()))
            _add(archive, DATABASE, dump)
            for name in names:
                with default_storage.open(name) as file:
                    _add(archive, FILES + name, file)
        _put_in_place(packed, target)
    return len(names)


def _add(archive: tarfile.TarFile, name: str, file: IO[bytes]) -> None:
    member = tarfile.TarInfo(name)
    file.seek(0, io.SEEK_END)
    member.size = file.tell()
    file.seek(0)
    archive.addfile(member, file)


def _put_in_place(packed: IO[bytes], target: Path) -> None:
    """Gives the archive its name only once it is whole."""
    packed.seek(0)
    partial = target.with_name(f"{target.name}.part")
    try:
        partial.touch(0o600)
        with partial.open("wb") as written:
            shutil.copyfileobj(packed, written)
        partial.rename(target)
    finally:
        partial.unlink(missing_ok=True)


def restore(source: Path) -> int:
    """Restores a backup, only into an empty installation so that nothing can be lost. Returns the number of files."""
    with psycopg.connect(addresses.libpq_url()) as database:
        for table in ("auth_user", Edition._meta.db_table, "plumbline_assessments_assessment"):
            if (
                _has_table(database, table)
                and database.execute(SQL("SELECT 1 FROM {} LIMIT 1").format(Identifier(table))).fetchone()
            ):
                raise Conflict(
                    "not_empty", "This installation holds data. Restore into a new PLUMBLINE_HOME or an empty database."
                )
    with tempfile.TemporaryFile() as dump, ExitStack() as undo:
        try:
            count = _unpack(source, dump, undo)
        except (tarfile.TarError, EOFError, zlib.error, KeyError, ValueError, gzip.BadGzipFile) as fault:
            raise Invalid("not_a_backup", f"{source} is damaged, or is no backup of Plumbline.") from fault
        _drop_empty_tables()
        dump.seek(0)
        _run_postgres_tool("pg_restore", "--single-transaction", "--no-owner", "--no-acl", "--no-comments", stdin=dump)
        undo.pop_all()
    return count


def _unpack(source: Path, dump: IO[bytes], undo: ExitStack) -> int:
    with tarfile.open(source, "r:gz") as archive:
        manifest = json.load(_member(archive, MANIFEST))
        if manifest["format"] > FORMAT:
            raise Invalid("newer_backup", "This backup is from a later release. Upgrade Plumbline first.")
        shutil.copyfileobj(_member(archive, DATABASE), dump)
        for name in manifest["files"]:
            default_storage.delete(name)
            undo.callback(default_storage.delete, name)
            default_storage.save(name, File(_member(archive, FILES + name)))
        # Only at its very end does gzip check that nothing was changed.
        while archive.fileobj.read(1 << 20):
            pass
    return len(manifest["files"])


def _member(archive: tarfile.TarFile, name: str) -> IO[bytes]:
    if (found := archive.extractfile(name)) is None:
        raise KeyError(name)
    return found


def _drop_empty_tables() -> None:
    """Drops the tables that an earlier command made by migrating the new database."""
    with psycopg.connect(addresses.libpq_url()) as database:
        for table in [*connection.introspection.django_table_names(), "django_migrations"]:
            database.execute(SQL("DROP TABLE IF EXISTS {} CASCADE").format(Identifier(table)))

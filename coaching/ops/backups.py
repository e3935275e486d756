"""Backing up and restoring the database and the uploaded files, as one archive."""

import gzip
import io
import json
import os
import shutil
import signal
import subprocess
import tarfile
import tempfile
import zlib
from contextlib import ExitStack
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import IO

import psycopg
from django.core.files import File
from django.core.files.storage import default_storage
from django.db import connection
from psycopg.conninfo import conninfo_to_dict, make_conninfo
from psycopg.sql import SQL, Identifier

from coaching.core.errors import Conflict, Invalid, Unavailable
from coaching.core.files.whole_writes import write_whole
from coaching.ops import stored_files
from coaching.ops.stack import addresses, binaries
from coaching.ops.stored_files import StoredFile
from documents.models import Drawing, Edition

FORMAT = 1
MANIFEST, DATABASE, FILES = "manifest.json", "database.dump", "files/"


@dataclass(frozen=True)
class Contents:
    # Their names in the storage.
    files: list[str]
    # A description of each that was not there to be saved.
    missing: list[str]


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
        stopped_by = signal.strsignal(-done.returncode) if done.returncode < 0 else None
        cause = stopped_by or done.stderr.decode(errors="replace").strip()[-500:]
        raise Unavailable("backup_failed", f"{name} failed: {cause}")


def back_up(target: Path) -> Contents:
    """Writes a backup archive. A file that is missing does not keep the rest from being saved.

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
        if (files := stored_files.listed_in(database)) is None:
            raise Invalid(
                "nothing_stored", "This database holds no installation. Check PLUMBLINE_HOME and DATABASE_URL."
            )
        options = ["--compress=0", f"--snapshot={snapshot}", f"--exclude-table-data={Drawing._meta.db_table}"]
        _run_postgres_tool("pg_dump", "--format=custom", *options, stdout=dump)
        with tarfile.open(fileobj=packed, mode="w:gz", compresslevel=6) as archive:
            _add(archive, DATABASE, dump)
            contents = _add_files(archive, files)
            _add(archive, MANIFEST, io.BytesIO(json.dumps({"format": FORMAT, **asdict(contents)}).encode()))
        packed.seek(0)
        write_whole(packed, target, 0o600)
    return contents


def _add_files(archive: tarfile.TarFile, files: list[StoredFile]) -> Contents:
    contents = Contents([], [])
    for each in files:
        try:
            with default_storage.open(each.name) as file:
                _add(archive, FILES + each.name, file)
            contents.files.append(each.name)
        except FileNotFoundError:
            contents.missing.append(str(each))
    return contents


def _add(archive: tarfile.TarFile, name: str, file: IO[bytes]) -> None:
    member = tarfile.TarInfo(name)
    file.seek(0, io.SEEK_END)
    member.size = file.tell()
    file.seek(0)
    archive.addfile(member, file)


def restore(source: Path) -> Contents:
    """Restores a backup, only into an empty installation so that nothing can be lost."""
    with psycopg.connect(addresses.libpq_url()) as database:
        for table in ("auth_user", Edition._meta.db_table, "plumbline_assessments_assessment"):
            if (
                stored_files.has_table(database, table)
                and database.execute(SQL("SELECT 1 FROM {} LIMIT 1").format(Identifier(table))).fetchone()
            ):
                raise Conflict(
                    "not_empty", "This installation holds data. Restore into a new PLUMBLINE_HOME or an empty database."
                )
    with tempfile.TemporaryFile() as dump, ExitStack() as undo:
        try:
            contents = _unpack(source, dump, undo)
        except (tarfile.TarError, EOFError, zlib.error, KeyError, ValueError, gzip.BadGzipFile) as fault:
            raise Invalid("not_a_backup", f"{source} is damaged, or is no backup of Plumbline.") from fault
        _drop_empty_tables()
        dump.seek(0)
        _run_postgres_tool("pg_restore", "--single-transaction", "--no-owner", "--no-acl", "--no-comments", stdin=dump)
        undo.pop_all()
    return contents


def _unpack(source: Path, dump: IO[bytes], undo: ExitStack) -> Contents:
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
    return Contents(manifest["files"], manifest.get("missing", []))


def _member(archive: tarfile.TarFile, name: str) -> IO[bytes]:
    if (found := archive.extractfile(name)) is None:
        raise KeyError(name)
    return found


def _drop_empty_tables() -> None:
    """Drops the tables that an earlier command made by migrating the new database."""
    with psycopg.connect(addresses.libpq_url()) as database:
        for table in [*connection.introspection.django_table_names(), "django_migrations"]:
            database.execute(SQL("DROP TABLE IF EXISTS {} CASCADE").format(Identifier(table)))

"""Uploads that have gone missing, and a disk that is full."""

import logging
import tarfile
from pathlib import Path

import pytest
from django.core.files.base import ContentFile
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import CommandError, call_command
from django.db import connection

from coaching.core.config.logs import JsonFormatter
from coaching.ops import backups, doctor
from coaching.ops.stack import addresses
from documents.models import Edition
from documents.services import uploads
from tests.course import refusal
from tests.end_to_end.service import Service
from tests.full_disk import room_for


@pytest.fixture
def files(settings, tmp_path):
    settings.MEDIA_ROOT = tmp_path / "files"
    return settings.MEDIA_ROOT


def store(name):
    return uploads.upload(ContentFile(f"The text of {name}".encode(), name), queue=False)


def test_a_full_disk_keeps_no_part_of_an_upload(trainer, files):
    sent = {"file": SimpleUploadedFile("long.txt", b"word " * 400_000)}
    with room_for(1_000_000):
        response = trainer.post("/api/v1/documents/", sent, format="multipart")
    assert (response.status_code, Edition.objects.count()) == (503, 0)
    assert [path for path in files.rglob("*") if path.is_file()] == []


def test_the_doctor_names_a_missing_upload_and_uploading_it_again_mends_it(installation):
    store("kept.txt")
    Path(store("lost.txt").file.path).unlink()
    assert ["lost.txt" in each.what and not each.is_note for each in doctor.CHECKS["Storage"]()] == [True]
    assert store("lost.txt").number == 1
    assert list(doctor.CHECKS["Storage"]()) == []


@pytest.fixture
def installation(transactional_db, files, monkeypatch):
    """Makes the commands that connect by themselves use the tests' database."""
    url = addresses.libpq_url().rpartition("/")[0]
    monkeypatch.setattr(addresses, "libpq_url", lambda: f"{url}/{connection.settings_dict['NAME']}")


def test_a_backup_leaves_out_what_can_be_drawn_again(installation, tmp_path):
    store("kept.txt").drawings.create(name="the-drawn-page", content=b"")
    backups.back_up(tmp_path / "backup")
    with tarfile.open(tmp_path / "backup") as archive:
        dump = archive.extractfile(backups.DATABASE).read()
    assert (b"kept.txt" in dump, b"the-drawn-page" in dump) == (True, False)


def test_a_backup_saves_the_rest_names_what_is_missing_and_restores(installation, tmp_path, capsys):
    store("kept.txt")
    Path(store("lost.txt").file.path).unlink()
    call_command("backup", archive := tmp_path / "backup.tar.gz")
    said = capsys.readouterr()
    assert ("1 file" in said.out, "lost.txt (edition 1 of “lost”" in said.err) == (True, True)
    restored = (elsewhere := Service(tmp_path / "elsewhere")).run("restore", archive)
    assert (restored.returncode, "lost.txt" in restored.stderr) == (0, True), restored.stderr
    assert [path.read_text() for path in (elsewhere.home / "files/documents").iterdir()] == ["The text of kept.txt"]


def test_a_full_disk_keeps_no_part_of_a_backup(installation, tmp_path):
    (folder := tmp_path / "backups").mkdir()
    with room_for(50_000), pytest.raises(CommandError):
        call_command("backup", folder / "backup.tar.gz")
    assert list(folder.iterdir()) == []


def test_a_files_folder_that_can_not_be_written_is_named(trainer, settings, tmp_path):
    (tmp_path / "taken").touch()
    settings.MEDIA_ROOT = tmp_path / "taken"
    sent = trainer.post("/api/v1/documents/", {"file": SimpleUploadedFile("a.md", b"Text.")}, format="multipart")
    assert refusal(sent) == (503, "storage_unavailable")
    fault = PermissionError(13, "Permission denied")
    record = logging.LogRecord("django.request", 40, "", 0, "%s: %s", ("Error", "/path"), (OSError, fault, None))
    assert "PermissionError in django.request: Permission denied" in JsonFormatter().format(record)

from io import StringIO

import pytest
from django.core.management import CommandError, call_command

OLD, NEW = "A pass lasts 14 days 5 days.", "A pass lasts 5 days."


def reread(*arguments):
    call_command("reread", *arguments, stdout=(out := StringIO()), stderr=StringIO())
    return out.getvalue()


@pytest.fixture
def misread(add_document):
    edition = add_document("A pass lasts ~~14 days~~ 5 days.\n\n# Gates\n\nShut them.", "passes", "passes.md")
    edition.chunks.filter(text=NEW).update(text=OLD)
    return edition


def test_a_document_that_was_misread_gets_a_new_edition_once(misread, add_document):
    add_document()
    assert f"  - {OLD}\n  + {NEW}\npasses, edition 2: ready" in reread()
    latest = misread.document.editions.first()
    assert (latest.filename, latest.checksum) == ("passes.md", misread.checksum)
    assert latest.chunks.filter(text=NEW).exists()
    assert misread.chunks.filter(text=OLD).exists()
    assert reread() == "passes, edition 2: reads the same\npolicy, edition 1: reads the same\n"


def test_a_dry_run_changes_nothing(misread):
    assert "reads differently" in reread("passes", "--dry-run")
    assert misread.document.editions.count() == 1


def test_a_missing_file_or_document_is_an_error(misread):
    with pytest.raises(CommandError, match="no document “gates”"):
        reread("gates")
    misread.file.storage.delete(misread.file.name)
    with pytest.raises(CommandError, match="1 of 1 documents"):
        reread()

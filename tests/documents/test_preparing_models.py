from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from coaching.core.errors import Unavailable
from documents import encoders
from documents.encoders.revisions import source_of


def test_every_default_model_is_pinned_and_another_can_be():
    assert {len(source_of(name)[1]) for name in encoders.usual().by_kind().values()} == {40}
    assert [source_of("acme/reader@v2"), source_of("/srv/a@b/reader")] == [
        ("acme/reader", "v2"),
        ("/srv/a@b/reader", None),
    ]


def test_a_model_that_cannot_be_prepared_is_explained_in_the_log_and_by_the_doctor(db, settings, tmp_path, caplog):
    settings.CACHE_DIR, settings.RANKING_MODEL = tmp_path, str(tmp_path / "missing")
    with pytest.raises(Unavailable) as fault:
        encoders.usual().ranker.relevance("warm", ["warm"])
    out = StringIO()
    with pytest.raises(CommandError):
        call_command("doctor", stdout=out)
    assert fault.value.detail in caplog.text
    assert f"FAULT  Models: {fault.value.detail}" in out.getvalue()

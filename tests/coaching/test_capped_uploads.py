"""Each way of giving the service a file leads through the caps."""

import pytest
from django.core.management import CommandError, call_command

from assessments import authoring
from assessments.evaluation.marked import read_marked
from coaching.accounts.sso import saml
from coaching.core.errors import Invalid
from coaching.core.files import capped
from tests.coaching.pages import INVITE, NEW_DRAFT, page_after

pytestmark = pytest.mark.usefixtures("real_caps")

TOO_MUCH = "took over 1 MB of memory"


@pytest.fixture
def tight(monkeypatch):
    monkeypatch.setattr(capped, "IN_A_REQUEST", capped.Caps(60, 1))


def test_lists_banks_and_long_yaml_are_read_under_the_caps_on_their_pages(trainer, tight):
    assert TOO_MUCH in page_after(trainer, INVITE, b"ana@example.org")
    assert TOO_MUCH in page_after(trainer, NEW_DRAFT, b"Question,Answer\nWho?,Ana", way="import")
    editor = trainer.post(NEW_DRAFT, {"way": "blank"}, format="multipart").url
    yaml_tab = editor.rstrip("/").rpartition("/")[0] + "/yaml/"
    assert TOO_MUCH in page_after(trainer, yaml_tab, b"title: " + b"long " * 11_000, base="title: x")


@pytest.mark.parametrize("command", ["invite", "import"])
def test_the_commands_read_under_the_caps(db, tight, tmp_path, command):
    (path := tmp_path / "file.csv").write_text("Question,Answer\nWho?,ana@example.org")
    with pytest.raises(CommandError, match=TOO_MUCH):
        call_command(command, path)


def test_marked_answers_are_read_under_the_caps_of_a_document(settings, tmp_path):
    (path := tmp_path / "marked.csv").write_text("question,reference_answers,answer\nWhy?,Safety,It is safe")
    settings.PARSE_MEGABYTES = 1
    with pytest.raises(Invalid, match=TOO_MUCH):
        read_marked(path)


def test_a_providers_metadata_of_empty_elements_is_refused():
    with pytest.raises(Invalid, match="1,000,000 XML elements"):
        saml.read_metadata(b"<a>" + b"<a/>" * 1_000_000 + b"</a>")


def test_aliases_cannot_multiply_one_long_text():
    with pytest.raises(Invalid, match="aliases unfolded"):
        authoring.load_yaml(f"a: &a {'x' * 20_000}\nb: [{'*a,' * 600}]")

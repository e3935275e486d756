import pytest
from django.core.management import CommandError, call_command

from assessments.models import Assessment, Version
from tests.assessments.studio.test_exports import NODES, graph
from tests.full_disk import room_for


def test_a_full_disk_leaves_the_earlier_export_as_it_was(db, tmp_path, capsys):
    library = Assessment.objects.create(slug="library", title="Library")
    Version.objects.create(assessment=library, number=1, definition=graph(NODES).frozen_json(), citations={})
    (output := tmp_path / "quiz.xml").write_text("earlier")
    with pytest.raises(CommandError, match="can't be written"), room_for(2000):
        call_command("export", "library", format="moodle", output=output)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["earlier"]

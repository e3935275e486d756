"""Closes the changed keys that were dealt with, and has the dashboards' figures worked out again."""

import json
from typing import Any

from django.db import migrations


def keys_in(nodes: list[dict[str, Any]], name: str) -> list[Any]:
    questions = (each for node in nodes for each in node.get("nodes", [node]))
    return [
        field.get("expect") for node in questions if node["id"] == name for field in node.get("fields", {}).values()
    ]


def close_changes(apps: Any, schema_editor: Any) -> None:
    changes = apps.get_model("plumbline_assessments", "KeyChange").objects
    for change in changes.all():
        newest = change.version.assessment.versions.latest("number")
        then, now = (keys_in(json.loads(each.definition)["nodes"], change.node) for each in (change.version, newest))
        compared = change.version.pins.filter(edition__document=change.edition.document_id)
        if compared.filter(checked_through__gt=change.edition.number).exists():
            changes.filter(pk=change.pk).update(status="superseded")
        elif then != now:
            changes.filter(pk=change.pk).update(status="corrected")


def tally_again(apps: Any, schema_editor: Any) -> None:
    apps.get_model("plumbline_assessments", "Attempt").objects.exclude(status="active").update(is_tallied=False)


class Migration(migrations.Migration):
    dependencies = [("plumbline_assessments", "0008_kept_work")]

    operations = [migrations.RunPython(work, migrations.RunPython.noop) for work in (close_changes, tally_again)]

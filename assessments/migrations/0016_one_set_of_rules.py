import json
import re
from typing import Any

from django.db import migrations, models

# The default that was frozen into versions for the first grader, and the one that suits its successor.
FIRST_REJECT, REJECT = 0.28, 0.22
# A stored definition has every default spelt out, so only the source shows what the trainer chose.
CHOSE_AT_END = re.compile(r"""^[^#\n]*\bfeedback["']?\s*:\s*["']?at_end""", re.M)


def take_todays_defaults(apps: Any, schema_editor: Any) -> None:
    for version in apps.get_model("plumbline_assessments", "Version").objects.iterator():
        definition = json.loads(version.definition)
        if definition.pop("rules", 1) == 1 and "reject:" not in version.source:
            nodes = [node for entry in definition["nodes"] for node in entry.get("nodes", [entry])]
            for thresholds in (each["thresholds"] for each in (definition, *nodes)):
                if thresholds["reject"] == FIRST_REJECT:
                    thresholds["reject"] = REJECT
        if definition["feedback"] == "at_end" and not CHOSE_AT_END.search(version.source):
            definition["feedback"] = "after_pass"
        version.definition = json.dumps(definition, ensure_ascii=False)
        version.save(update_fields=["definition"])


class Migration(migrations.Migration):
    dependencies = [("plumbline_assessments", "0015_day_sums")]

    operations = [
        migrations.RemoveField(model_name="example", name="rules"),
        migrations.AddField(
            model_name="example",
            name="grader",
            field=models.CharField(blank=True, help_text="The one that gave the probability.", max_length=100),
        ),
        migrations.RunPython(take_todays_defaults, migrations.RunPython.noop),
    ]

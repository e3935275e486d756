import json

from django.db import migrations, models

# The default that was frozen into versions for the first grader, and the one that suits its successor.
FIRST_REJECT, REJECT = 0.28, 0.22


def drop_the_number(apps, schema_editor):
    for version in apps.get_model("plumbline_assessments", "Version").objects.iterator():
        definition = json.loads(version.definition)
        if definition.pop("rules", 1) == 1 and "reject:" not in version.source:
            nodes = [node for entry in definition["nodes"] for node in entry.get("nodes", [entry])]
            for thresholds in (each["thresholds"] for each in (definition, *nodes)):
                if thresholds["reject"] == FIRST_REJECT:
                    thresholds["reject"] = REJECT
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
        migrations.RunPython(drop_the_number, migrations.RunPython.noop),
    ]

from typing import Any

import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


def fail_second_starts(apps: Any, schema_editor: Any) -> None:
    busy = apps.get_model("plumbline_assessments", "Run").objects.filter(status__in=["queued", "processing"])
    newest = busy.order_by("kind", "subject", "-pk").distinct("kind", "subject").values("pk")
    busy.exclude(pk__in=newest).update(status="failed", error="It was asked for twice.")


class Migration(migrations.Migration):
    dependencies = [
        ("plumbline_assessments", "0006_purpose"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="ResultChange",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("revision", models.PositiveIntegerField()),
                ("status", models.CharField(max_length=20)),
                ("passed", models.BooleanField(null=True)),
                ("score", models.FloatField()),
                ("max_score", models.FloatField()),
                ("is_fanned_out", models.BooleanField(default=False, help_text="Its deliveries have been added.")),
                ("created_at", models.DateTimeField(auto_now_add=True)),
            ],
            options={
                "ordering": ["pk"],
            },
        ),
        migrations.RemoveIndex(
            model_name="attempt",
            name="untold_results",
        ),
        migrations.RemoveField(
            model_name="attempt",
            name="has_news",
        ),
        migrations.RemoveField(
            model_name="run",
            name="touched_at",
        ),
        migrations.AddField(
            model_name="run",
            name="held_until",
            field=models.DateTimeField(help_text="Until then a worker has it in hand.", null=True),
        ),
        migrations.RunPython(fail_second_starts, migrations.RunPython.noop),
        migrations.AddConstraint(
            model_name="run",
            constraint=models.UniqueConstraint(
                condition=models.Q(("status__in", ("queued", "processing"))),
                fields=("kind", "subject"),
                name="one_busy_run",
            ),
        ),
        migrations.AddField(
            model_name="resultchange",
            name="attempt",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="result_changes",
                to="plumbline_assessments.attempt",
            ),
        ),
        migrations.AddIndex(
            model_name="resultchange",
            index=models.Index(condition=models.Q(("is_fanned_out", False)), fields=["id"], name="changes_to_fan_out"),
        ),
    ]

from typing import Any

import django.contrib.postgres.fields
from django.conf import settings
from django.db import migrations, models


def fill_in(apps: Any, schema_editor: Any) -> None:
    # A launch says that it is Canvas, but a ruling may come before the next one.
    links = apps.get_model("plumbline_coaching", "Link").objects
    links.filter(line_item__regex=r"/api/lti/courses/[^/]+/line_items/").update(zeroes_fails=True)
    for course in apps.get_model("plumbline_coaching", "Course").objects.select_related("platform", "cohort"):
        course.learners.set(course.cohort.members.filter(sign_ons__issuer=f"lti:{course.platform.issuer}"))


class Migration(migrations.Migration):
    dependencies = [
        ("plumbline_coaching", "0010_owners_and_lookups"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.AddField(
            model_name="course",
            name="learners",
            field=models.ManyToManyField(
                help_text="Those whom the LMS put in its group.",
                related_name="lms_courses",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddField(
            model_name="course",
            name="teachers",
            field=django.contrib.postgres.fields.ArrayField(
                base_field=models.CharField(max_length=255),
                default=list,
                help_text="The LMS's ids of those who launched as teachers.",
                size=None,
            ),
        ),
        migrations.AddField(
            model_name="link",
            name="zeroes_fails",
            field=models.BooleanField(default=False, help_text="Its gradebook may take any points for a pass."),
        ),
        migrations.AddField(
            model_name="seat",
            name="hindrance",
            field=models.CharField(blank=True, help_text="Why its package could not record the mark.", max_length=20),
        ),
        migrations.AddField(
            model_name="seat",
            name="submitted_at",
            field=models.DateTimeField(help_text="Of the last submission that the LMS was told of.", null=True),
        ),
        migrations.RunPython(fill_in, migrations.RunPython.noop),
    ]

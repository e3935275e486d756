from typing import Any

import django.contrib.postgres.indexes
import django.db.models.deletion
import django.db.models.fields.json
import django.db.models.functions.comparison
import django.db.models.functions.text
from django.conf import settings
from django.db import migrations, models


def carry_over(apps: Any, schema_editor: Any) -> None:
    # A table with checks still pending can't be altered.
    schema_editor.execute("SET CONSTRAINTS ALL IMMEDIATE")
    providers, links = (apps.get_model("plumbline_coaching", name).objects for name in ("Provider", "SignOn"))
    providers.filter(kind="saml").exclude(issuer="").update(has_slash=True)
    posts = apps.get_model("plumbline_core", "Post").objects.filter(user=models.OuterRef("user"))
    links.filter(has_set_team=True).update(team=models.Subquery(posts.values("team")))
    # They were given the role under Users, which opened the API and not the pages.
    users = apps.get_model(settings.AUTH_USER_MODEL).objects
    users.filter(groups__name__in=["trainer", "reviewer", "auditor"]).update(is_staff=True)


class Migration(migrations.Migration):
    dependencies = [
        ("auth", "0012_alter_user_first_name_max_length"),
        ("plumbline_assessments", "0018_precedents"),
        ("plumbline_coaching", "0009_languages"),
        ("plumbline_core", "0002_teams_and_sign_on"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.AddField(
            model_name="provider",
            name="has_slash",
            field=models.BooleanField(default=False, help_text="It knows us by a SAML entity ID that ends in a slash."),
        ),
        migrations.AddField(
            model_name="signon",
            name="team",
            field=models.ForeignKey(
                help_text="The last that a rule named.",
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to="plumbline_core.team",
            ),
        ),
        migrations.RunPython(carry_over, migrations.RunPython.noop),
        migrations.RemoveField(
            model_name="signon",
            name="has_set_team",
        ),
        migrations.AlterField(
            model_name="claimrule",
            name="cohort",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to="plumbline_assessments.cohort",
            ),
        ),
        migrations.AddIndex(
            model_name="directoryuser",
            index=django.contrib.postgres.indexes.GinIndex(
                django.db.models.functions.comparison.Cast(
                    django.db.models.functions.text.Lower(
                        django.db.models.fields.json.KeyTextTransform("emails", "attributes")
                    ),
                    models.JSONField(),
                ),
                fastupdate=False,
                name="directory_by_address",
            ),
        ),
        migrations.AddIndex(
            model_name="directoryuser",
            index=django.contrib.postgres.indexes.HashIndex(
                django.db.models.functions.text.Lower(
                    django.db.models.fields.json.KeyTextTransform(
                        "employeeNumber",
                        django.db.models.fields.json.KeyTextTransform(
                            "urn:ietf:params:scim:schemas:extension:enterprise:2.0:User", "attributes"
                        ),
                    )
                ),
                name="directory_by_number",
            ),
        ),
        migrations.AddIndex(
            model_name="directoryuser",
            index=models.Index(django.db.models.functions.text.Lower("external_id"), name="directory_by_external_id"),
        ),
        # The table is Django's, so no model of ours can declare these. They serve `iexact`.
        migrations.RunSQL("CREATE INDEX user_by_address ON auth_user (upper(email))", "DROP INDEX user_by_address"),
        migrations.RunSQL("CREATE INDEX user_by_name ON auth_user (upper(username))", "DROP INDEX user_by_name"),
    ]

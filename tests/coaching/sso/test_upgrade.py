from django.contrib.auth.models import User
from django.db import connection
from django.db.migrations.loader import MigrationLoader

from coaching.accounts import roles, staffing
from coaching.accounts.sso.models import Provider, SignOn
from coaching.core.models import Team


def test_providers_links_and_roles_from_before_memberships_had_owners_are_carried_over():
    north, ada, bo = Team.objects.create(name="North"), roles.enrol("ada", ["trainer"]), roles.enrol("bo", ["reviewer"])
    for user in (ada, bo):
        staffing.limit(user, north)
        SignOn.objects.create(user=user, issuer="urn:idp", subject=user.username)
    for slug, issuer in (("in-use", "urn:idp"), ("unfinished", "")):
        Provider.objects.create(slug=slug, name=slug, kind="saml", issuer=issuer)
    User.objects.filter(pk=bo.pk).update(is_staff=False)
    loader = MigrationLoader(connection)
    migration = next(each for (_, name), each in loader.disk_migrations.items() if name.endswith("owners_and_lookups"))
    before = loader.project_state((migration.app_label, migration.name), at_end=False)
    with connection.schema_editor() as editor:
        editor.execute("SET CONSTRAINTS ALL IMMEDIATE")
        migration.unapply(before.clone(), editor)
        before.apps.get_model("plumbline_coaching", "SignOn").objects.filter(subject="ada").update(has_set_team=True)
        migration.apply(before, editor)
    assert dict(Provider.objects.values_list("slug", "has_slash")) == {"in-use": True, "unfinished": False}
    assert dict(SignOn.objects.values_list("subject", "team")) == {"ada": north.pk, "bo": None}
    assert User.objects.get(pk=bo.pk).is_staff

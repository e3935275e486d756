"""The operator's pages for users, roles and tokens."""

from django.contrib.auth.models import Group, Permission, User

from coaching.accounts import roles, tokens
from coaching.accounts.models import Token
from tests.coaching.pages import submit, user_page, words_of

TOKENS = "/admin/plumbline_coaching/token/"
PASSWORD = "a long enough secret"


def test_a_user_is_added_with_a_password_or_without_but_not_with_half_of_one(admin_client):
    def add(name, first="", second=""):
        return submit(admin_client, "/admin/auth/user/add/", username=name, password1=first, password2=second)

    assert "Has no password" in words_of(add("ada"))
    add("bo", PASSWORD, PASSWORD)
    assert User.objects.get(username="bo").check_password(PASSWORD)
    assert "This field is required" in words_of(add("cy", PASSWORD))
    assert "too short" in words_of(add("cy", "short", "short"))
    assert not User.objects.filter(username="cy").exists()


def test_a_password_is_set_and_removed_and_its_hash_is_never_shown(admin_client):
    ada = roles.enrol("ada", ["learner"])
    page = f"/admin/auth/user/{ada.pk}/password/"
    submit(admin_client, page, password1=PASSWORD, password2=PASSWORD, **{"set-password": ""})
    assert User.objects.get(pk=ada.pk).check_password(PASSWORD)
    assert "salt" not in admin_client.get(user_page(ada)).text
    submit(admin_client, page, usable_password="false", **{"unset-password": ""})
    assert not User.objects.get(pk=ada.pk).has_usable_password()


def test_a_role_of_ones_own_is_made_listed_and_deleted(admin_client):
    permission = Permission.objects.get(codename="view_document")
    listed = submit(admin_client, "/admin/auth/group/add/", name="librarian", permissions=[permission.pk])
    assert "Librarian A role of your own Nobody" in words_of(listed)
    role = Group.objects.get(name="librarian", permissions=permission)
    role.user_set.add(roles.enrol("ada", []))
    page = f"/admin/auth/group/{role.pk}/delete/"
    assert "held by 1 user" in words_of(admin_client.get(page))
    submit(admin_client, page, post="yes")
    assert not Group.objects.filter(name="librarian").exists()


def test_revoking_a_token_asks_first(admin_client):
    for name in ("ada", "bo"):
        tokens.issue(roles.enrol(name, ["integration"]))
    ticked = {"action": "delete_selected", "_selected_action": Token.objects.get(user__username="ada").pk}
    assert "stops at once. ada" in words_of(submit(admin_client, TOKENS, index=0, **ticked))
    assert Token.objects.count() == 2
    submit(admin_client, TOKENS, post="yes", **ticked)
    assert Token.objects.get().user.username == "bo"

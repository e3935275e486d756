"""The part of SCIM's schemas that is of use here. Whatever else a directory sends, such as a password, is dropped."""

from typing import Annotated, Any

from scim2_models import (
    URN,
    AuthenticationScheme,
    Bulk,
    CaseExact,
    ChangePassword,
    ComplexAttribute,
    ETag,
    Extension,
    Filter,
    Group,
    Patch,
    Required,
    Resource,
    ResourceType,
    ScimPolicy,
    ScimProvider,
    ServiceProviderConfig,
    Sort,
    Uniqueness,
)

from coaching.accounts.scim.models import ENTERPRISE

MOST_ON_A_PAGE = 200


class Name(ComplexAttribute):
    formatted: str | None = None
    given_name: str | None = None
    family_name: str | None = None


class Email(ComplexAttribute):
    # Not checked here, so that one bad address does not hold up the news that someone has left.
    value: str | None = None
    type: str | None = None
    primary: bool | None = None


class Manager(ComplexAttribute):
    value: Annotated[str | None, CaseExact.true] = None


class Enterprise(Extension):
    __schema__ = URN(ENTERPRISE)

    employee_number: str | None = None
    manager: Manager | None = None


class User(Resource[Any]):
    __schema__ = URN("urn:ietf:params:scim:schemas:core:2.0:User")

    user_name: Annotated[str | None, Uniqueness.server, Required.true] = None
    name: Name | None = None
    display_name: str | None = None
    emails: list[Email] | None = None
    timezone: str | None = None
    active: bool | None = None


Person: type[User] = User[Enterprise]  # type: ignore[misc]

PROVIDER = ScimProvider(
    [User, Enterprise, Group],
    [ResourceType.from_resource(Person), ResourceType.from_resource(Group)],
    ServiceProviderConfig(
        patch=Patch(supported=True),
        filter=Filter(supported=True, max_results=MOST_ON_A_PAGE),
        bulk=Bulk(supported=False, max_operations=0, max_payload_size=0),
        change_password=ChangePassword(supported=False),
        sort=Sort(supported=False),
        etag=ETag(supported=False),
        authentication_schemes=[
            AuthenticationScheme(
                type=AuthenticationScheme.Type.oauthbearertoken,
                name="Bearer token",
                description="A token from the Directory page of the admin.",
            )
        ],
    ),
    # The last two are how Entra removes one member, and sets an address that was not there before.
    ScimPolicy(
        unknown=ScimPolicy.Unknown.ignore,
        remove_value_as_filter=ScimPolicy.RemoveValue.apply,
        unmatched_path_filter=ScimPolicy.UnmatchedPathFilter.create,
    ),
)

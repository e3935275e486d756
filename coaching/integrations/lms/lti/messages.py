"""A launch as a platform sends it."""

from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, ValidationError

from coaching.accounts.known_people import address_in
from coaching.accounts.sso.claims import Refusal
from coaching.core.text.plain import storable
from coaching.integrations.lms.admitting import Person
from coaching.integrations.lms.models import Platform

CLAIM = "https://purl.imsglobal.org/spec/lti/claim/"
SCORE_SCOPE = "https://purl.imsglobal.org/spec/lti-ags/scope/score"
ROSTER_SCOPE = "https://purl.imsglobal.org/spec/lti-nrps/scope/contextmembership.readonly"

Text = Annotated[str, AfterValidator(storable)]
Id = Annotated[Text, Field(min_length=1, max_length=255)]
Url = Annotated[Text, Field(max_length=2000)]


class Sent(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True)


class Titled(Sent):
    id: Id
    title: Text | None = None


class Grading(Sent):
    scope: list[str] = []
    lineitem: Url | None = None


class Roster(Sent):
    context_memberships_url: Url


class Picking(Sent):
    deep_link_return_url: Url
    accept_types: list[str] = []
    data: Any = None


class Product(Sent):
    product_family_code: str | None = None

    @property
    def is_canvas(self) -> bool:
        return self.product_family_code == "canvas"


# It is optional, so a null or a list in its place must not stop a launch.
AnyProduct = Annotated[Product, BeforeValidator(lambda sent: sent if isinstance(sent, dict) else {})]


class Member(Sent):
    """What a launch and a roster both say of a person."""

    name: Text | None = None
    given_name: Text | None = None
    family_name: Text | None = None
    email: str | None = None

    def person(self, platform: Platform, subject: str) -> Person:
        name = self.name or f"{self.given_name or ''} {self.family_name or ''}".strip()
        return Person(platform.people, subject, name, address_in(self.email))


class Launch(Member):
    sub: str
    kind: Literal["LtiResourceLinkRequest", "LtiDeepLinkingRequest"] = Field(alias=f"{CLAIM}message_type")
    version: Literal["1.3.0"] = Field(alias=f"{CLAIM}version")
    deployment: Id = Field(alias=f"{CLAIM}deployment_id")
    target_url: str = Field("", alias=f"{CLAIM}target_link_uri")
    roles: list[str] = Field(alias=f"{CLAIM}roles")
    resource: Titled | None = Field(None, alias=f"{CLAIM}resource_link")
    context: Titled | None = Field(None, alias=f"{CLAIM}context")
    product: AnyProduct = Field(Product(), alias=f"{CLAIM}tool_platform")
    # PHP writes an empty mapping as a list.
    custom: dict[str, Any] | list[Any] | None = Field(None, alias=f"{CLAIM}custom")
    grading: Grading | None = Field(None, alias="https://purl.imsglobal.org/spec/lti-ags/claim/endpoint")
    roster: Roster | None = Field(None, alias="https://purl.imsglobal.org/spec/lti-nrps/claim/namesroleservice")
    picking: Picking | None = Field(None, alias="https://purl.imsglobal.org/spec/lti-dl/claim/deep_linking_settings")


def launch_in(claims: dict[str, Any]) -> Launch:
    try:
        return Launch.model_validate(claims)
    except ValidationError as fault:
        claim = str(fault.errors()[0]["loc"][0]).rpartition("/")[2]
        raise Refusal("bad_launch", f"The LMS's launch has no usable “{claim}”.") from None

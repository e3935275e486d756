"""The conditions that an index can answer, so that finding one person does not read everyone."""

import json
from collections.abc import Callable, Mapping

from django.db.models import JSONField, Q, Value
from django.db.models.fields.json import DataContains
from django.db.models.functions import Cast, Lower
from django.db.models.lookups import Exact
from scim2_models.path import CompareOperator, Comparison, LogicalExpr, LogicalOperator, ValuePath

from coaching.accounts.scim import entries
from coaching.accounts.scim.models import ADDRESSES, EMPLOYEE_NUMBER, EXTERNAL_ID
from coaching.core.text.plain import storable

Lookups = Mapping[str, Callable[[str], Q]]


def by_id(value: str) -> Q:
    return Q(pk__in=entries.ids_among([value]))


def by_name(value: str) -> Q:
    return Q(name=" ".join(value.split()).lower())


def by_external_id(value: str) -> Q:
    return Q(Exact(EXTERNAL_ID, Lower(Value(value))))


def by_employee_number(value: str) -> Q:
    return Q(Exact(EMPLOYEE_NUMBER, Lower(Value(value))))


def by_address(value: str) -> Q:
    wanted = json.dumps([{"value": value}], ensure_ascii=False)
    return Q(DataContains(ADDRESSES, Cast(Lower(Value(wanted)), JSONField())))


# How a directory may name someone's manager. Entra sends our id, and Okta whatever its profile holds.
OF_A_MANAGER = (by_id, by_name, by_external_id, by_employee_number)
# By an attribute's path in a filter.
OF_USERS: Lookups = {
    "id": by_id,
    "externalid": by_external_id,
    "username": by_name,
    "employeenumber": by_employee_number,
    "emails": by_address,
    "emails.value": by_address,
}
OF_GROUPS: Lookups = {"id": by_id, "externalid": lambda value: Q(external_id=value), "displayname": by_name}


def narrowing(node: object, lookups: Lookups, within: str = "") -> Q:
    """What the database can rule out for a filter. The filter itself is then applied to the rest."""
    if isinstance(node, LogicalExpr):
        terms = [narrowing(term, lookups, within) for term in node.terms]
        if node.op == LogicalOperator.and_:
            return Q(*filter(None, terms))
        return Q(*terms, _connector=Q.OR) if all(terms) else Q()
    if isinstance(node, ValuePath):
        return narrowing(node.val_filter, lookups, node.attr_path.attr)
    if isinstance(node, Comparison) and node.op == CompareOperator.eq and isinstance(node.value, str):
        path = ".".join(filter(None, (within, node.attr_path.attr, node.attr_path.sub_attr))).lower()
        return lookups[path](storable(node.value)) if path in lookups else Q()
    return Q()

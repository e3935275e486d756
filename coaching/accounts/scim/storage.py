"""Our rows, as the storage that scim2-server speaks the protocol over."""

from collections.abc import Collection
from typing import Any
from uuid import UUID

from django.db.models import QuerySet
from scim2_models import Group, NotFoundException, Resource, ResourceType, ResponseParameters, SearchRequest
from scim2_server.storage import ScimStorage, SearchPage

from coaching.accounts.scim import entries, groups, lookups, people, resources
from coaching.accounts.scim.models import DirectoryGroup, DirectoryUser


def _rows(kind: ResourceType) -> QuerySet[Any]:
    return (people.rows() if kind.name == "User" else DirectoryGroup.objects.all()).order_by("created_at", "pk")


def _row(kind: ResourceType, resource_id: str | None) -> Any:
    if (found := _rows(kind).filter(pk__in=entries.ids_among([resource_id])).first()) is None:
        raise NotFoundException(detail=f"There is no {str(kind.name).lower()} with that id.")
    return found


def _wants_members(asked: ResponseParameters[Any] | None) -> bool:
    return not asked or "members" not in [str(each).lower() for each in asked.excluded_attributes or ()]


class Storage(ScimStorage):
    def __init__(self, members_among: Collection[UUID] | None = None) -> None:
        """With `members_among`, a group is read and changed as if it had no other members than those."""
        self.among = members_among

    def shown(self, row: DirectoryUser | DirectoryGroup, with_members: bool = True) -> Resource[Any]:
        if isinstance(row, DirectoryUser):
            return entries.shown(row, resources.Person, "User")
        group = entries.shown(row, Group, "Group")
        group.members = groups.listed(groups.member_ids(row, self.among)) if with_members else None
        return group

    def get(
        self,
        resource_type: ResourceType,
        resource_id: str,
        *,
        response_parameters: ResponseParameters[Any] | None = None,
    ) -> Resource[Any]:
        return self.shown(_row(resource_type, resource_id), _wants_members(response_parameters))

    def search(
        self, resource_types: list[ResourceType], search_request: SearchRequest[Any], *, position: Any = None
    ) -> SearchPage:
        wanted, start, total = search_request.filter, search_request.start_index_0 or 0, 0
        with_members, page = _wants_members(search_request), list[Resource[Any]]()
        for kind in resource_types:
            rows: Any = _rows(kind)
            if wanted:
                indexed = lookups.OF_USERS if kind.name == "User" else lookups.OF_GROUPS
                narrowed = rows.filter(lookups.narrowing(wanted.ast, indexed))
                needs_members = "members" in str(wanted).lower()
                rows = [row for row in narrowed if wanted.match(self.shown(row, needs_members))]
            count, first = len(rows) if wanted else rows.count(), max(0, start - total)
            if first < count:
                room = (search_request.count or 0) - len(page)
                page += [self.shown(row, with_members) for row in rows[first : first + room]]
            total += count
        return SearchPage(total, page)

    def create(self, resource_type: ResourceType, resource: Resource[Any]) -> Resource[Any]:
        return self._store(None, resource)

    def update(
        self, resource_type: ResourceType, resource: Resource[Any], *, expected_version: str | None = None
    ) -> Resource[Any]:
        return self._store(_row(resource_type, resource.id), resource)

    def _store(self, row: Any, resource: Any) -> Resource[Any]:
        return self.shown(
            groups.store(row, resource, self.among) if isinstance(resource, Group) else people.store(row, resource)
        )

    def delete(self, resource_type: ResourceType, resource_id: str, *, expected_version: str | None = None) -> None:
        row = _row(resource_type, resource_id)
        if isinstance(row, DirectoryUser):
            people.remove(row)
        else:
            groups.remove(row)

"""People and groups as the organisation's directory has sent them."""

import uuid

from django.conf import settings
from django.contrib.postgres.indexes import GinIndex, HashIndex
from django.db import models
from django.db.models import Q
from django.db.models.fields.json import KT
from django.db.models.functions import Cast, Lower

from assessments.models import Cohort

SYNC_DIRECTORY = "plumbline_coaching.sync_directory"

ENTERPRISE = "urn:ietf:params:scim:schemas:extension:enterprise:2.0:User"
# What people are looked up by, in lower case. Each is read from the resource, so erasing that leaves no copy.
ADDRESSES = Cast(Lower(KT("attributes__emails")), models.JSONField())
EMPLOYEE_NUMBER = Lower(KT(f"attributes__{ENTERPRISE}__employeeNumber"))
EXTERNAL_ID = Lower("external_id")


class DirectoryEntry(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    name = models.CharField(max_length=255, help_text="Its userName or displayName, in lower case.")
    external_id = models.CharField(max_length=255, blank=True, db_index=True)
    attributes = models.JSONField(default=dict, help_text="The SCIM resource, without a group's members.")
    created_at = models.DateTimeField(auto_now_add=True)
    updated_at = models.DateTimeField(auto_now=True)

    class Meta:
        abstract = True


class DirectoryUser(DirectoryEntry):
    user = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE, related_name="directory_entry")
    awaited_manager = models.CharField(
        max_length=255, blank=True, db_index=True, help_text="A manager who was named, and could not be set yet."
    )
    is_deleted = models.BooleanField(default=False, help_text="It is kept, to know the person if they come back.")

    class Meta:
        verbose_name = verbose_name_plural = "directory"
        permissions = [("sync_directory", "Can send people and groups by SCIM")]
        constraints = [models.UniqueConstraint(fields=["name"], condition=Q(is_deleted=False), name="one_user_name")]
        indexes = [
            # A list of pending entries would be read whole by each lookup of a first sync.
            GinIndex(ADDRESSES, fastupdate=False, name="directory_by_address"),
            # A B-tree would refuse a very long one.
            HashIndex(EMPLOYEE_NUMBER, name="directory_by_number"),
            models.Index(EXTERNAL_ID, name="directory_by_external_id"),
        ]

    def __str__(self) -> str:
        return self.name


class DirectoryGroup(DirectoryEntry):
    cohort = models.OneToOneField(Cohort, models.PROTECT, related_name="directory_entry")
    # Apart from the cohort's own members, so that those whom a trainer added are left alone.
    members = models.ManyToManyField(DirectoryUser, related_name="groups")

    def __str__(self) -> str:
        return self.name

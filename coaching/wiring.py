"""Who plugs into what. A layer may not import those above it, so it declares a `Hook` to ask or a signal to tell.

What the workers send, and to whom, is listed in `coaching/tasks.py`.
"""

from django.apps import AppConfig
from django.contrib.auth.models import User
from django.db.models.signals import m2m_changed, post_delete, post_migrate, post_save, pre_save

from assessments.api import lms_ids
from assessments.attempts import access, certificates, losses
from assessments.models import Allowance, Attempt, Case, Cohort, ResultChange, UnsafeAnswer, Version
from assessments.publishing import key_changes
from assessments.publishing import withdrawn_editions as published_keys
from assessments.studio import dependents as drafts
from assessments.studio import document_uses
from coaching.accounts import assignment_mail, destinations, known_people, memberships, privacy, profiles, roles
from coaching.integrations.lms import admitting, ids
from coaching.integrations.lms import listeners as lms
from coaching.integrations.webhooks import listeners as webhooks
from coaching.integrations.xapi import listeners as xapi
from coaching.programmes import assigning, at_stake, exported_records, gate, standings, withdrawn_editions
from coaching.programmes import listeners as programmes
from coaching.programmes.document_uses import in_programmes
from documents.services import dependents


def plug_hooks() -> None:
    # Who may take what.
    access.openers.plug([gate.opened_to, admitting.opened_to])
    access.check_prerequisites.plug(gate.check_prerequisites)
    access.tries_count_from.plug(gate.tries_count_from)
    access.members.plug(memberships.Members())
    destinations.programmes.plug(assigning.ForInvitations())
    memberships.put_in_by_an_lms.plug(admitting.put_in_group)

    # What a change would take away.
    certificates.finder.plug(at_stake.resting_on)
    losses.also_held.plug(at_stake.programmes_of)
    roles.notes_on_ending_learning.plug(at_stake.notes_on_ending_learning)
    dependents.uses.plug([document_uses.in_assessments, in_programmes, document_uses.in_drafts])
    dependents.of_deleting.plug(drafts.of_deleting)
    dependents.of_withdrawing.plug(
        [published_keys.consequences, drafts.of_withdrawing, withdrawn_editions.consequences]
    )

    # What is held about a person.
    lms_ids.finder.plug(ids.of)
    privacy.programme_records.plug(exported_records.of_person)


def connect_signals(app: AppConfig) -> None:
    """Listeners run in the transaction of their cause, and in this order: standings move before others are told."""
    post_migrate.connect(roles.create_groups, app)

    pre_save.connect(known_people.user_saving, User)
    post_save.connect(programmes.user_saved, User)
    profiles.people_changed.connect(programmes.people_changed)
    m2m_changed.connect(programmes.group_changed, Cohort.members.through)
    m2m_changed.connect(assignment_mail.group_changed, Cohort.members.through)
    access.assigned.connect(assignment_mail.assigned)
    post_save.connect(assignment_mail.tries_granted, Allowance)

    post_save.connect(programmes.published, Version)
    key_changes.keys_broken.connect(webhooks.keys_broken)
    dependents.edition_withdrawn.connect(published_keys.take_back)
    dependents.edition_withdrawn.connect(withdrawn_editions.end_updates)

    post_save.connect(programmes.attempt_saved, Attempt)
    post_save.connect(webhooks.case_saved, Case)
    post_save.connect(webhooks.found_unsafe, UnsafeAnswer)
    for feature in (programmes, lms):
        post_save.connect(feature.tries_granted, Allowance)
        post_delete.connect(feature.attempt_deleted, Attempt)
    for feature in (programmes, webhooks, lms, xapi):
        post_save.connect(feature.result_recorded, ResultChange)
    for feature in (webhooks, lms, xapi):
        standings.certificates_changed.connect(feature.certificates_changed)

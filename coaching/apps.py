from django.apps import AppConfig
from django.db.models.signals import post_migrate


class CoachingConfig(AppConfig):
    name = "coaching"
    label = "plumbline_coaching"
    verbose_name = "Access"

    def ready(self) -> None:
        # None can be imported until the models are loaded. The first makes our Celery app the default one.
        from coaching import celery  # noqa: F401
        from coaching.accounts import listeners as accounts
        from coaching.accounts import roles
        from coaching.integrations.lms import listeners as lms
        from coaching.integrations.webhooks import listeners as webhooks
        from coaching.integrations.xapi import listeners as xapi
        from coaching.programmes import listeners

        post_migrate.connect(roles.create_groups, sender=self)
        for each in (accounts, listeners, webhooks, lms, xapi):
            each.connect()

from django.apps import AppConfig


class CoachingConfig(AppConfig):
    name = "coaching"
    label = "plumbline_coaching"
    verbose_name = "Access"

    def ready(self) -> None:
        # Neither can be imported until the models are loaded. The first makes our Celery app the default one.
        from coaching import celery, wiring  # noqa: F401

        wiring.plug_hooks()
        wiring.connect_signals(self)

from django.apps import AppConfig


class CoreConfig(AppConfig):
    name = "coaching.core"
    label = "plumbline_core"
    verbose_name = "Service"

from django.apps import AppConfig


class AssessmentsConfig(AppConfig):
    name = "assessments"
    label = "plumbline_assessments"
    verbose_name = "Training"

    def ready(self) -> None:
        # It can't be imported until the models are loaded.
        from assessments.studio import dependents

        dependents.connect()

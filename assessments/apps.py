from django.apps import AppConfig


class AssessmentsConfig(AppConfig):
    name = "assessments"
    label = "plumbline_assessments"
    verbose_name = "Training"

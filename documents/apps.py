from django.apps import AppConfig


class DocumentsConfig(AppConfig):
    name = "documents"
    label = "plumbline_documents"
    verbose_name = "Material"

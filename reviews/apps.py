from django.apps import AppConfig


class ReviewsConfig(AppConfig):
    name = "reviews"
    label = "plumbline_reviews"
    verbose_name = "Reviews"

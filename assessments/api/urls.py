from django.urls import include, path

from assessments.api import access, changes, routes, unsafe_answers

urlpatterns = [
    path("assessments/", routes.Assessments.as_view()),
    path("attempts/", routes.Attempts.as_view()),
    path("attempts/<uuid:id>/", routes.OneAttempt.as_view()),
    path("attempts/<uuid:id>/turns/", routes.Turns.as_view()),
    path("attempts/<uuid:id>/cancel/", routes.Cancel.as_view()),
    path("attempts/<uuid:id>/result/", routes.AttemptResult.as_view()),
    path("attempts/<uuid:id>/retries/", routes.Retries.as_view()),
    path("attempts/<uuid:id>/appeals/", routes.Appeals.as_view()),
    path("documents/<slug:slug>/changes/", changes.DocumentChanges.as_view()),
    path("unsafe-answers/", unsafe_answers.UnsafeAnswers.as_view()),
    path("assessments/<slug:slug>/groups/", access.Groups.as_view()),
    path("assessments/<slug:slug>/allowances/", access.Allowances.as_view()),
    path("", include("assessments.practice.api")),
    path("", include("assessments.studio.api")),
]

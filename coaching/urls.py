from django.contrib import admin
from django.urls import URLPattern, URLResolver, include, path, re_path
from drf_spectacular.views import SpectacularJSONAPIView, SpectacularSwaggerSplitView

from coaching.core import problems
from coaching.learn import views
from coaching.ops import health, metrics
from coaching.programmes import verifying

api: list[URLPattern | URLResolver] = [
    path("", include("documents.api")),
    path("", include("assessments.api.routes")),
    path("", include("assessments.api.changes")),
    path("", include("assessments.api.practice")),
    path("", include("reviews.api")),
    path("", include("assessments.api.access")),
    path("", include("coaching.accounts.api")),
    path("", include("coaching.programmes.api.managing")),
    path("", include("coaching.programmes.api.proof")),
    path("", include("coaching.programmes.api.learning")),
    path("schema/", SpectacularJSONAPIView.as_view(), name="schema"),
    path("docs/", SpectacularSwaggerSplitView.as_view(), name="docs"),
]

urlpatterns = [
    path("", views.start, name="start"),
    path("learn/", include(views)),
    path("verify/<slug:code>/", verifying.page, name="verify"),
    path("verify/<slug:code>/certificate.pdf", verifying.pdf),
    path("metrics", metrics.Metrics.as_view()),
    path("healthz", health.healthz),
    path("admin/", admin.site.urls),
    path("api/v1/", include(api)),
    re_path("^api/", problems.no_such_route),
]

handler400 = problems.bad_request
handler500 = problems.server_error

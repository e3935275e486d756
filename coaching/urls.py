from django.contrib import admin
from django.urls import URLPattern, URLResolver, include, path, re_path
from django.views.generic import RedirectView
from drf_spectacular.views import SpectacularJSONAPIView

from coaching import health, problems

api: list[URLPattern | URLResolver] = [
    path("", include("documents.api")),
    path("", include("assessments.api.routes")),
    path("", include("assessments.api.changes")),
    path("", include("reviews.api")),
    path("schema/", SpectacularJSONAPIView.as_view()),
]

urlpatterns = [
    path("", RedirectView.as_view(pattern_name="admin:index")),
    path("healthz", health.healthz),
    path("admin/", admin.site.urls),
    path("api/v1/", include(api)),
    re_path("^api/", problems.no_such_route),
]

handler400 = problems.bad_request
handler500 = problems.server_error

from allauth.account.views import reauthenticate
from django.contrib import admin
from django.contrib.auth.views import LogoutView
from django.urls import URLPattern, URLResolver, include, path, re_path
from django.views.generic import RedirectView
from drf_spectacular.views import SpectacularJSONAPIView, SpectacularSwaggerSplitView

from coaching.accounts.scim import views as scim
from coaching.core.branding import logos
from coaching.core.web import problems
from coaching.learn import passwords, views
from coaching.ops import health, metrics
from coaching.programmes import verifying
from documents import signed_files

admin.autodiscover()

api: list[URLPattern | URLResolver] = [
    path("", include("documents.api")),
    path("", include("assessments.api.urls")),
    path("", include("reviews.api")),
    path("", include("coaching.accounts.api")),
    path("", include("coaching.programmes.api.managing")),
    path("", include("coaching.programmes.api.proof")),
    path("", include("coaching.programmes.api.learning")),
    path("", include("coaching.learn.api")),
    path("schema/", SpectacularJSONAPIView.as_view(), name="schema"),
    path("docs/", SpectacularSwaggerSplitView.as_view(), name="docs"),
]

# allauth's pages for second factors, and the names that they link to.
account: list[URLPattern | URLResolver] = [
    path("second-factor/", include("allauth.mfa.urls")),
    path("password/", reauthenticate, name="account_reauthenticate"),
    path("sign-in/", RedirectView.as_view(pattern_name="learn:sign_in", query_string=True), name="account_login"),
    path("sign-out/", LogoutView.as_view(next_page="learn:sign_in"), name="account_logout"),
]

urlpatterns = [
    path("", views.start, name="start"),
    path("learn/", include(views)),
    path("verify/", verifying.by_short_code, name="verify_code"),
    path("verify/<slug:code>/", verifying.page, name="verify"),
    path("verify/<slug:code>/certificate.pdf", verifying.pdf),
    path("logos/<slug:digest>.png", logos.serve, name="logo"),
    path("documents/shown/", signed_files.serve, name="document_file"),
    path("metrics", metrics.Metrics.as_view()),
    path("healthz", health.healthz),
    path("sso/", include("coaching.accounts.sso.views")),
    path("lms/", include("coaching.integrations.lms.views")),
    path("account/", include(account)),
    re_path(r"^scim/v2(?:/(?P<path>.*))?$", scim.serve),
    # In place of the admin's own, which knows nothing of providers or second factors.
    path("admin/login/", passwords.SignIn.as_view()),
    path("admin/", admin.site.urls),
    path("api/v1/", include(api)),
    re_path("^api/", problems.no_such_route),
]

handler400 = problems.bad_request
handler500 = problems.server_error

"""A small LMS with one course. Open edX's LTI consumer makes and checks every message; this adds pages and a gradebook.

It runs in the counterparts' own Python. Its arguments are its port, the tool's address and its private key.
"""

import json
import sys
from types import SimpleNamespace

import django
from django.conf import settings
from django.core.servers.basehttp import run
from django.core.wsgi import get_wsgi_application
from django.http import HttpResponse, JsonResponse
from django.urls import path
from django.utils.html import format_html

PORT, TOOL, KEY = sys.argv[1:]
HOME = f"http://localhost:{PORT}"
APPS = ["django.contrib.auth", "django.contrib.contenttypes", "config_models", "waffle", "lti_consumer"]
settings.configure(
    DEBUG=True,
    SECRET_KEY="for a test",
    ROOT_URLCONF=__name__,
    PLATFORM_NAME="Campus",
    INSTALLED_APPS=APPS,
    DATABASES={"default": {"ENGINE": "django.db.backends.sqlite3", "NAME": ":memory:"}},
)
django.setup()

from lti_consumer.data import Lti1p3LaunchData  # noqa: E402
from lti_consumer.lti_1p3.consumer import LtiAdvantageConsumer  # noqa: E402
from lti_consumer.lti_1p3.extensions.rest_framework import serializers  # noqa: E402

PEOPLE = {"tom": ("instructor", "Tom Teacher"), "lea": ("student", "Léa Learner"), "abe": ("student", "Abe Absent")}
picked, scores, latest = {}, [], {}


def consumer():
    launch = f"{TOOL}/lms/lti/launch/"
    made = LtiAdvantageConsumer(
        HOME, f"{TOOL}/lms/lti/login/", launch, "tool", "1", KEY, "key", [launch], None, f"{TOOL}/lms/lti/keys/"
    )
    made.enable_deep_linking(launch, f"{HOME}/picked")
    made.enable_ags(f"{HOME}/items", f"{HOME}/items/1")
    made.enable_nrps(f"{HOME}/members")
    return made


def course(request):
    who, kind = request.GET["as"], "LtiResourceLinkRequest" if picked else "LtiDeepLinkingRequest"
    url = consumer().prepare_preflight_url(Lti1p3LaunchData(who, PEOPLE[who][0], "1", "unit-1", message_type=kind))
    page = '<html lang="en"><title>Campus</title><main><h1>Unit</h1><iframe title="Unit" src="{}" width=98% height=800>'
    return HttpResponse(format_html(page, url))


def authorise(request):
    who, platform = request.GET["login_hint"], consumer()
    platform.set_user_data(who, *PEOPLE[who], f"{who}@campus.example")
    platform.set_context_claim("course-v1:Library", context_title="Library skills")
    platform.set_resource_link_claim("unit-1", title="Unit 1")
    platform.set_dl_content_launch_parameters(picked.get("url"), picked.get("custom"))
    form = (
        '<form method="post" action="{url}"><input name="state" value="{state}">'
        '<input name="id_token" value="{id_token}"></form><script>document.forms[0].submit()</script>'
    )
    launch = platform.generate_launch_request(request.GET)
    return HttpResponse(format_html(form, url=request.GET["redirect_uri"], **launch))


def take_picked(request):
    (item,) = consumer().check_and_decode_deep_linking_token(request.POST["JWT"])
    serializers.LtiDlLtiResourceLinkSerializer(data=item).is_valid(raise_exception=True)
    picked.update(item)
    return HttpResponse(format_html("Added {}", item["title"]))


def check_token(request, scope):
    assert consumer().check_token(request.headers["Authorization"].split()[1], [f"https://purl.imsglobal.org/{scope}"])


def take_score(request):
    check_token(request, "spec/lti-ags/scope/score")
    sent = json.loads(request.body)
    score = serializers.LtiAgsScoreSerializer(latest.get(sent["userId"]), data=sent)
    if not score.is_valid():
        return JsonResponse(score.errors, status=400)
    latest[sent["userId"]] = SimpleNamespace(**score.validated_data)
    scores.append(sent)
    return JsonResponse(sent, status=201)


def members(request):
    check_token(request, "spec/lti-nrps/scope/contextmembership.readonly")
    listed = [{"external_id": who, "name": name, "roles": [role]} for who, (role, name) in PEOPLE.items()]
    roster = {"id": f"{HOME}/members", "context": {"id": "course-v1:Library"}, "members": listed}
    return JsonResponse(
        serializers.LtiNrpsContextMembershipPIISerializer(roster).data, json_dumps_params={"default": list}
    )


urlpatterns = [
    path("", lambda request: JsonResponse({"scores": scores})),
    path("course", course),
    path("authorise", authorise),
    path("picked", take_picked),
    path("keys", lambda request: JsonResponse(consumer().get_public_keyset())),
    path("token", lambda request: JsonResponse(consumer().access_token(request.POST.dict()))),
    path("items/1/scores", take_score),
    path("members", members),
]

run("127.0.0.1", int(PORT), get_wsgi_application(), threading=True)

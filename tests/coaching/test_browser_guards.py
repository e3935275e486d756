"""What a browser is allowed to do, and what it is shown when it is refused."""

from django.test import Client

from tests.course import refusal


def test_only_allowed_origins_may_call_from_a_browser(db, settings):
    settings.CORS_ALLOWED_ORIGINS = ["https://portal.example"]
    allowed = [
        Client()
        .options("/api/v1/attempts/", headers={"Origin": origin, "Access-Control-Request-Method": "POST"})
        .get("Access-Control-Allow-Origin")
        for origin in ("https://portal.example", "https://other.example")
    ]
    assert allowed == ["https://portal.example", None]


def test_a_session_needs_its_csrf_token(learner):
    browser = Client(enforce_csrf_checks=True)
    browser.force_login(learner.user)
    assert browser.get("/api/v1/attempts/").status_code == 200
    assert refusal(browser.post("/api/v1/attempts/", {"assessment": "x"}, "application/json"))[0] == 403


def test_no_inline_script_may_run(db):
    policy = Client().get("/learn/sign-in/")["Content-Security-Policy"]
    assert "script-src 'self';" in f"{policy};"


def test_a_refused_page_has_a_way_back_and_no_page_may_use_eval(reviewer):
    for path, status in (("/admin/plumbline_assessments/draft/", 403), ("/nowhere/", 404), ("/admin/nowhere/", 404)):
        page = reviewer.get(path)
        assert (page.status_code, "Go to the start page" in page.text) == (status, True)
        assert "eval" not in page["Content-Security-Policy"]

"""Django's settings. What an operator may change comes from the environment; docs/reference/settings.md lists it."""

import warnings
from datetime import timedelta
from pathlib import Path

from coaching import theme
from coaching.core.config import home
from coaching.core.config.environment import Environment
from coaching.ops.stack import addresses

env = Environment()

HOME = home.home()
CACHE_DIR = home.cache_dir()
SECRET_KEY = env.str("PLUMBLINE_SECRET_KEY", "") or home.secret_key()
DEBUG = False
ALLOWED_HOSTS = [*env.list("PLUMBLINE_HOSTS", default=[]), "127.0.0.1", "localhost"]

if env.bool("PLUMBLINE_HTTPS", False):
    SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SECURE_SSL_REDIRECT = True
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SECURE_REDIRECT_EXEMPT = ["^healthz$", "^metrics$"]
    SECURE_HSTS_SECONDS = 30 * 24 * 3600
    SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = True
# The admin's theme has inline styles. No inline script runs anywhere, and nor does `eval`.
CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": ["'self'"],
        "script-src": ["'self'"],
        "style-src": ["'self'", "'unsafe-inline'"],
        "img-src": ["'self'", "data:"],
        "object-src": ["'none'"],
        "base-uri": ["'none'"],
        "form-action": ["'self'"],
        "frame-ancestors": ["'none'"],
    }
}

URL = env.str("PLUMBLINE_URL", "http://127.0.0.1:8000").rstrip("/")
CORS_ALLOWED_ORIGINS = [origin.strip().rstrip("/") for origin in env.list("PLUMBLINE_ORIGINS", default=[])]
CORS_URLS_REGEX = "^/api/"
CORS_EXPOSE_HEADERS = ["Date", "Retry-After"]

vars().update(env.email_url_config(addresses.email_url(env.str("PLUMBLINE_EMAIL_URL", ""))))
DEFAULT_FROM_EMAIL = env.str("PLUMBLINE_EMAIL_FROM", "Plumbline <plumbline@localhost>")
EMAIL_TIMEOUT = 10
# For the whole of one call to a webhook, an identity provider, an LMS or a record store.
CALL_SECONDS = 15
WEBHOOK_NETWORKS = env.networks("PLUMBLINE_WEBHOOK_NETWORKS")

EMBEDDING_MODEL = env.str("PLUMBLINE_EMBEDDING_MODEL", "sentence-transformers/all-MiniLM-L6-v2")
ENTAILMENT_MODEL = env.str("PLUMBLINE_ENTAILMENT_MODEL", "MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli")
SECOND_READER_MODEL = env.str("PLUMBLINE_SECOND_READER_MODEL", "MoritzLaurer/deberta-v3-large-zeroshot-v2.0")
RANKING_MODEL = env.str("PLUMBLINE_RANKING_MODEL", "cross-encoder/ms-marco-MiniLM-L6-v2")
MULTILINGUAL_EMBEDDING_MODEL = env.str(
    "PLUMBLINE_MULTILINGUAL_EMBEDDING_MODEL", "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
)
MULTILINGUAL_ENTAILMENT_MODEL = env.str(
    "PLUMBLINE_MULTILINGUAL_ENTAILMENT_MODEL", "MoritzLaurer/mDeBERTa-v3-base-xnli-multilingual-nli-2mil7"
)
EXPLANATION_LANGUAGES = env.list("PLUMBLINE_EXPLANATION_LANGUAGES", default=["en"])
EXPLANATION_COEFFICIENTS = env.str("PLUMBLINE_EXPLANATION_COEFFICIENTS", "")
READ_TONE = env.bool("PLUMBLINE_READ_TONE", True)
TURNS_PER_MINUTE = env.number("PLUMBLINE_TURNS_PER_MINUTE", 60)
TURN_WAIT_SECONDS = 30
AUDIT_SHARE = env.number("PLUMBLINE_AUDIT_SHARE", 0.02, most=1)
HIDE_NAMES = env.bool("PLUMBLINE_HIDE_NAMES", False)
DIGEST_HOURS = env.number("PLUMBLINE_DIGEST_HOURS", 24)
PARSE_SECONDS = env.number("PLUMBLINE_PARSE_SECONDS", 1800)
PARSE_MEGABYTES = int(env.number("PLUMBLINE_PARSE_MEGABYTES", 1500))

LLM_MODEL = env.str("PLUMBLINE_LLM_MODEL", "")
LLM_ALWAYS = env.bool("PLUMBLINE_LLM_ALWAYS", False)
LLM_SECONDS = env.number("PLUMBLINE_LLM_SECONDS", 45)
LLM_TEMPERATURE = env.str("PLUMBLINE_LLM_TEMPERATURE", "0")
LLM_TOKEN_PARAMETER = env.str("PLUMBLINE_LLM_TOKEN_PARAMETER", "max_tokens")
LLM_REASONING = env.str("PLUMBLINE_LLM_REASONING", "")
LLM_EXTRA_TOKENS = env.number("PLUMBLINE_LLM_EXTRA_TOKENS", 0)
LEASE_SECONDS = env.number("PLUMBLINE_LEASE_SECONDS", 45)
# Someone is waiting for a turn or a run, so a dead worker must not keep one for long.
TURN_LEASE_SECONDS = min(LEASE_SECONDS, 8)

DATABASES = {"default": env.db_url_config(addresses.database_url())}
# A cursor on the server would not survive a pooler such as PgBouncer.
DATABASES["default"] |= {"CONN_HEALTH_CHECKS": True, "DISABLE_SERVER_SIDE_CURSORS": True}
DATABASES["default"].setdefault("OPTIONS", {})["pool"] = {"min_size": 1, "max_size": 20, "timeout": 15}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
REDIS_URL = addresses.redis_url()
# Where allauth counts wrong codes and remembers used ones, for every web process.
CACHES = {"default": {"BACKEND": "django.core.cache.backends.redis.RedisCache", "LOCATION": REDIS_URL}}

INSTALLED_APPS = [
    # First, since its templates stand in for some of the theme's.
    "coaching.core",
    "unfold",
    # Its pages are imported with the routes, which spares workers and commands a second or two.
    "django.contrib.admin.apps.SimpleAdminConfig",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.postgres",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "rest_framework",
    "drf_spectacular",
    "drf_spectacular_sidecar",
    "corsheaders",
    "axes",
    "documents",
    "assessments",
    "reviews",
    # After our other apps, since its roles are made of their permissions.
    "coaching",
    "allauth",
    "allauth.account",
    "allauth.mfa",
    "allauth.socialaccount",
    "django.contrib.humanize",
]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "corsheaders.middleware.CorsMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "coaching.learn.languages.middleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "csp.middleware.CSPMiddleware",
    "allauth.account.middleware.AccountMiddleware",
    "coaching.accounts.sso.sessions.SignInRules",
    "axes.middleware.AxesMiddleware",
]
ROOT_URLCONF = "coaching.urls"
# A feature keeps its templates and scripts in its own folder. Django looks only at the top of each app.
FEATURES = [
    Path(__file__).parents[1] / folder
    for folder in (
        "coaching/accounts",
        "coaching/integrations",
        "coaching/learn",
        "coaching/notifications",
        "coaching/programmes",
        "coaching/teams",
        "assessments/insight",
        "assessments/practice",
        "assessments/studio",
    )
]
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [feature / "templates" for feature in FEATURES],
        "APP_DIRS": True,
        "OPTIONS": {
            "builtins": ["coaching.templatetags.lines", "coaching.core.templatetags.qr_codes"],
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
        },
    }
]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"} for name in ("MinimumLength", "CommonPassword")
]
AUTHENTICATION_BACKENDS = ["axes.backends.AxesStandaloneBackend", "django.contrib.auth.backends.ModelBackend"]
AXES_FAILURE_LIMIT = 10
AXES_COOLOFF_TIME = timedelta(minutes=15)
# By address too, so that a stranger can't lock someone out from elsewhere.
AXES_LOCKOUT_PARAMETERS = [["username", "ip_address"]]
AXES_USERNAME_CALLABLE = "coaching.learn.passwords.name_tried"
AXES_LOCKOUT_TEMPLATE = "learn/locked.html"
AXES_RESET_ON_SUCCESS = AXES_DISABLE_ACCESS_LOG = True
AXES_ENABLE_ADMIN = AXES_VERBOSE = AXES_RESET_COOL_OFF_ON_FAILURE_DURING_LOCKOUT = False
ACCOUNT_ADAPTER = "coaching.accounts.sso.adapters.AccountAdapter"
ACCOUNT_EMAIL_VERIFICATION = "none"
# allauth would count by address too, and behind a proxy everyone has the same one.
ACCOUNT_RATE_LIMITS = {"login_failed": "5/5m/key"}
MFA_ADAPTER = "coaching.accounts.sso.adapters.SecondFactorAdapter"
MFA_SUPPORTED_TYPES = ["totp", "webauthn", "recovery_codes"]
MFA_RECOVERY_CODES_SHOW_ONCE = True
MFA_TOTP_ISSUER = "Plumbline"
MFA_TOTP_TOLERANCE = 1
SOCIALACCOUNT_ADAPTER = "coaching.accounts.sso.calling.ProviderAdapter"
LOGIN_URL = "learn:sign_in"
LOGIN_REDIRECT_URL = "start"
PASSWORD_RESET_TIMEOUT = 7 * 24 * 3600
TIME_ZONE = env.time_zone("PLUMBLINE_TIME_ZONE")
UNFOLD = theme.UNFOLD

MEDIA_ROOT = HOME / "files"
if bucket := env.str("PLUMBLINE_S3_BUCKET", ""):
    STORAGES = {
        "default": {"BACKEND": "storages.backends.s3.S3Storage", "OPTIONS": {"bucket_name": bucket}},
        "staticfiles": {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"},
    }
STATIC_URL = "static/"
STATICFILES_DIRS = [feature / "static" for feature in FEATURES if (feature / "static").is_dir()]
# Served straight from the installed packages, so that there is no collecting step to forget.
WHITENOISE_USE_FINDERS = True
warnings.filterwarnings("ignore", "StreamingHttpResponse must consume synchronous iterators")

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": [
        "coaching.accounts.tokens.BearerAuthentication",
        "rest_framework.authentication.SessionAuthentication",
    ],
    "DEFAULT_PERMISSION_CLASSES": ["rest_framework.permissions.IsAuthenticated"],
    "DEFAULT_PARSER_CLASSES": ["coaching.core.web.parsers.StorableJSONParser"],
    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
    "DEFAULT_PAGINATION_CLASS": "rest_framework.pagination.PageNumberPagination",
    "DEFAULT_SCHEMA_CLASS": "drf_spectacular.openapi.AutoSchema",
    "EXCEPTION_HANDLER": "coaching.core.web.problems.handle",
    "PAGE_SIZE": 100,
}
SPECTACULAR_SETTINGS = {
    "TITLE": "Plumbline",
    "VERSION": "1",
    "DESCRIPTION": "Assess and coach people in conversation. Errors are RFC 9457 problem documents.",
    "SCHEMA_PATH_PREFIX": "/api/v1",
    "SWAGGER_UI_DIST": "SIDECAR",
    "SWAGGER_UI_FAVICON_HREF": "SIDECAR",
    "SWAGGER_UI_SETTINGS": {"deepLinking": True, "validatorUrl": None},
    "SERVE_INCLUDE_SCHEMA": False,
    "COMPONENT_SPLIT_REQUEST": True,
    "POSTPROCESSING_HOOKS": [
        "coaching.integrations.webhooks.schema.describe_events",
        "coaching.core.web.problems.describe_in_schema",
    ],
}

CELERY_BROKER_URL = REDIS_URL
CELERY_BROKER_CONNECTION_MAX_RETRIES = None
CELERY_TASK_IGNORE_RESULT = True
# Each request has a new thread, which would otherwise build a backend of its own for the results that nobody keeps.
CELERY_RESULT_BACKEND_THREAD_SAFE = True
CELERY_TASK_DEFAULT_QUEUE = "turns"
CELERY_TASK_ROUTES = {
    "documents.ingest": {"queue": "ingest"},
    "documents.draw": {"queue": "ingest"},
    "documents.reembed": {"queue": "ingest"},
    "documents.prepare_search": {"queue": "ingest"},
    "assessments.run": {"queue": "runs"},
    "coaching.deliver": {"queue": "deliveries"},
    "coaching.call_out": {"queue": "deliveries"},
    "coaching.send_mail": {"queue": "deliveries"},
    "coaching.chase": {"queue": "deliveries"},
}
# A threaded worker that has used up its prefetch sleeps for seconds before it fetches again.
CELERY_WORKER_PREFETCH_MULTIPLIER = 32
CELERY_WORKER_REDIRECT_STDOUTS = False
CELERY_WORKER_HIJACK_ROOT_LOGGER = False
CELERY_BEAT_SCHEDULE = {
    task: {"task": task, "schedule": seconds, "options": {"expires": 30}}
    for task, seconds in {
        "coaching.heartbeat": 5,
        "assessments.sweep": 5,
        "assessments.run": 5,
        "assessments.tally": 10,
        "assessments.check_editions": 5,
        "reviews.sweep": 5,
        "documents.sweep": 15,
        "coaching.deliver": 5,
        "coaching.call_out": 5,
        "coaching.send_mail": 10,
        "coaching.chase": 600,
        "coaching.tidy": 3600,
    }.items()
}

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"json": {"()": "coaching.core.config.logs.JsonFormatter"}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "json"}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {
        "django.request": {"level": "ERROR"},
        # Its warnings hold what was typed as a user name, which is sometimes a password.
        "axes": {"level": "ERROR"},
        "uvicorn.error": {"handlers": ["stderr"], "propagate": False},
        "assessments": {"level": "INFO" if env.bool("PLUMBLINE_LOG_TURNS", False) else "WARNING"},
    },
}

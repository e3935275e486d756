"""The real settings, on private PostgreSQL and Valkey servers that live as long as the test run."""

import atexit
import gc
import os
import shutil
import tempfile
from contextlib import ExitStack

from coaching.ops.stack import servers

for name in [name for name in os.environ if name.startswith(("PLUMBLINE_", "OPENAI_", "DATABASE_URL", "REDIS_URL"))]:
    if name != "PLUMBLINE_CACHE":
        del os.environ[name]
os.environ["PLUMBLINE_HOME"] = tempfile.mkdtemp(prefix="plumbline-tests-")

# With the usual threshold, Python keeps searching a heap of millions of objects for cycles.
gc.set_threshold(50_000)

running = ExitStack()
running.callback(shutil.rmtree, os.environ["PLUMBLINE_HOME"])
running.enter_context(servers.running())
atexit.register(running.close)

from coaching.settings import *  # noqa: E402, F403

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
ALLOWED_HOSTS = ["testserver"]
AUDIT_SHARE = 0
# Otherwise each test's client would list all the static files before its first request.
WHITENOISE_AUTOREFRESH = True

"""The sites of an LMS: which may frame the learner's pages, and which we may call."""

import re
from collections.abc import Iterable
from urllib.parse import urlsplit

from django.http import HttpResponse

from coaching.accounts.sso.fetching import check_secure
from coaching.core.errors import Invalid

# Nothing else may pass, since an origin goes into a header.
ORIGIN = re.compile(r"https?://[a-z0-9-]{1,63}(\.[a-z0-9-]{1,63}){0,10}(:[0-9]{1,5})?")
MOST = 20


def origin_of(url: str) -> str:
    parts = urlsplit(check_secure(url, f"“{url[:200]}”"))
    origin = f"{parts.scheme}://{parts.netloc}".lower().removesuffix(":443" if parts.scheme == "https" else ":80")
    if len(origin) > 300 or not ORIGIN.fullmatch(origin):
        raise Invalid("invalid_address", f"“{url[:200]}” is not a site's address, such as https://lms.example.org.")
    return origin


def listed_in(text: str) -> list[str]:
    named = [each if "//" in each else f"https://{each}" for each in re.findall(r"[^\s,]+", text)]
    if not 0 < len(named) <= MOST:
        raise Invalid("invalid_address", f"Give 1 to {MOST} addresses of the LMS.")
    return list(dict.fromkeys(map(origin_of, named)))


def framed_by(origins: Iterable[str], response: HttpResponse, may_post: bool = False) -> HttpResponse:
    """Lets these sites frame one page. With `may_post`, its forms may lead to them too."""
    if allowed := list(origins):
        opened = {"frame-ancestors": allowed} | ({"form-action": ["'self'", *allowed]} if may_post else {})
        vars(response).update(xframe_options_exempt=True, _csp_replace=opened)
    return response

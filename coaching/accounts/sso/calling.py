"""How allauth, and so every sign-on, calls a provider."""

from allauth.socialaccount.adapter import DefaultSocialAccountAdapter

from coaching.core.background import outbound


class ProviderAdapter(DefaultSocialAccountAdapter):  # type: ignore[misc]
    def get_requests_session(self) -> outbound.Session:
        return outbound.Session()

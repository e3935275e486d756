"""Signing in: by OpenID Connect and SAML, and the rules for passwords and second factors."""

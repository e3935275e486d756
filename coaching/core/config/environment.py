"""Reading settings from the environment, with errors that name the variable."""

import math
import os
from ipaddress import IPv4Network, IPv6Network, ip_network

import environ
from django.core.exceptions import ImproperlyConfigured

from coaching.core.errors import Invalid


class Environment(environ.Env):  # type: ignore[misc]
    # So that `plumbline doctor` can tell a misspelt variable.
    known = {"PLUMBLINE_HOME", "PLUMBLINE_CACHE"}

    def get_value(self, var: str, *args: object, **kwargs: object) -> object:
        self.known.add(var)
        return super().get_value(var, *args, **kwargs)

    def networks(self, name: str) -> "list[IPv4Network | IPv6Network]":
        try:
            return [ip_network(each.strip(), strict=False) for each in self.list(name, default=[])]
        except ValueError:
            advice = "Set it to addresses or networks, such as 10.1.0.0/16."
            raise ImproperlyConfigured(f"{name} is “{os.environ[name]}”. {advice}") from None

    def time_zone(self, name: str) -> str:
        if not (written := self.str(name, "")):
            return "UTC"
        # Loading the names of all zones takes a while, and most services need none.
        from coaching.core.zones import checked_zone

        try:
            return checked_zone(written)
        except Invalid as fault:
            raise ImproperlyConfigured(f"{name}: {fault.detail}") from None

    def number(self, name: str, default: float, most: float = math.inf) -> float:
        self.known.add(name)
        try:
            value = float(os.environ.get(name) or default)
        except ValueError:
            value = math.nan
        if not 0 <= value <= most or math.isinf(value):
            limit = f" to {most:g}" if most < math.inf else ""
            raise ImproperlyConfigured(f"{name} is “{os.environ[name]}”. Set it to a number from 0{limit}.")
        return int(value) if value.is_integer() else value

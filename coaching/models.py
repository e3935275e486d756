"""Django looks here for tables. Each feature keeps its own, under the label of the app that it lies in."""

import coaching.accounts.models
import coaching.accounts.scim.models
import coaching.accounts.sso.models
import coaching.integrations.lms.models
import coaching.integrations.webhooks.models
import coaching.programmes.models  # noqa: F401

"""Django looks here for this app's tables. Each feature keeps its own, under this app's label."""

import coaching.accounts.models
import coaching.accounts.scim.models
import coaching.accounts.sso.models
import coaching.integrations.lms.models
import coaching.integrations.webhooks.models
import coaching.programmes.models  # noqa: F401

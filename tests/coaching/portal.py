"""A learner as a portal makes one."""

from rest_framework.test import APIClient


def portal_learner(integration, external_id="e-1", **person):
    integration.put(f"/api/v1/users/{external_id}/", person)
    client = APIClient()
    client.default_format = "json"
    client.credentials(
        HTTP_AUTHORIZATION="Bearer " + integration.post(f"/api/v1/users/{external_id}/tokens/").json()["token"]
    )
    return client

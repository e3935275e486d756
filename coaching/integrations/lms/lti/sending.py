from functools import partial

from coaching.core.background.deliveries import Sender
from coaching.core.models import Delivery
from coaching.integrations.lms.lti import grades, queueing, rosters
from coaching.integrations.lms.models import Platform

SENDERS = {queueing.GRADE: grades.send, queueing.ROSTER: rosters.read}


def sender_for(platform_id: int) -> Sender | None:
    platform = Platform.objects.filter(pk=platform_id, is_enabled=True).first()
    return partial(_send, platform) if platform else None


def _send(platform: Platform, delivery: Delivery) -> bool:
    return SENDERS[delivery.kind](platform, delivery)

"""Web Push, by which a table calls a player to their turn."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True, kw_only=True)
class SubscriptionKeys:
    p256dh: str
    auth: str


@dataclass(frozen=True, slots=True, kw_only=True)
class PushSubscription:
    """PUT /api/v1/me/push, as `PushSubscription.toJSON()` gives it."""

    endpoint: str
    keys: SubscriptionKeys


@dataclass(frozen=True, slots=True, kw_only=True)
class TurnCall:
    """What a push message holds."""

    room: str
    url: str
    """The table's page, relative to the front door."""
    title: str
    """In English."""
    body: str
    """Everyone's score."""

"""One message to one push service."""

import logging
from dataclasses import asdict
from typing import Literal

import aiohttp
from pywebpush import WebPushException, webpush_async

from farkle.protocol.encoding import encode
from farkle.protocol.push import PushSubscription, TurnCall

log = logging.getLogger(__name__)

Outcome = Literal["done", "gone", "later"]

_TIMEOUT = aiohttp.ClientTimeout(total=30, connect=10)


async def send(to: PushSubscription, call: TurnCall, ttl: int, key: str, contact: str) -> Outcome:
    try:
        async with aiohttp.ClientSession(middlewares=[_without_redirects]) as session:
            await webpush_async(
                asdict(to),
                encode(call),
                vapid_private_key=key,
                vapid_claims={"sub": contact},
                ttl=ttl,
                # A phone that was off gets only the latest call of each table.
                headers={"Topic": f"table-{call.room}", "Urgency": "high"},
                timeout=_TIMEOUT,
                aiohttp_session=session,
            )
    except WebPushException as error:
        status = error.response.status
        if status in (404, 410):
            return "gone"
        log.warning("a push service refused a call", extra={"status": status})
        return "later" if status == 429 or status >= 500 else "done"
    except aiohttp.ClientError as error:
        log.warning("a push service can't be reached", extra={"reason": type(error).__name__})
        return "later"
    except TimeoutError:  # it may have taken the message, and a turn has only one
        log.warning("a push service did not answer")
    return "done"


async def _without_redirects(
    request: aiohttp.ClientRequest, handler: aiohttp.ClientHandlerType
) -> aiohttp.ClientResponse:
    """A redirect could lead to a host that is not listed."""
    response = await handler(request)
    if 300 <= response.status < 400:
        response.close()
        raise WebPushException("redirected", response=response)
    return response

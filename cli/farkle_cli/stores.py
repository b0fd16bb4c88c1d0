"""Runs one job against a tavern's Redis."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import TypeVar

from farkle.settings import Settings
from farkle.store import Store, StoreError
from farkle.store.services.shared_time import read_time
from farkle_cli.failure import Failure

Result = TypeVar("Result")


def with_store(settings: Settings, job: Callable[[Store], Awaitable[Result]]) -> Result:
    async def connected() -> Result:
        async with Store(settings) as store:
            await read_time(store.home)
            return await job(store)

    try:
        return asyncio.run(connected())
    except StoreError as error:
        raise Failure(str(error)) from error

"""What a page would otherwise have to poll for."""

from farkle.settings import Settings
from farkle.store import Store


async def test_a_socket_is_told_when_a_tunnel_comes_and_goes(stack, redis_url, connect):
    ada = await connect(stack.url)
    async with Store(Settings(redis_url=redis_url)) as store:
        for url in ("https://tonight.example", None):
            heard = len(ada.heard)
            await store.announce_tunnel(url)
            await ada.hears(lambda message: message == {"type": "notice", "about": "info"}, heard)
            assert (stack.get("/api/v1/info").json()["invite"] == "tunnel") == bool(url)

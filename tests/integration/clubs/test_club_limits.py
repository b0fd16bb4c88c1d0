"""What one address may ask of clubs, at the limits that are stated."""

import httpx
import pytest

from farkle.clubs.club import MOST_TABLES
from farkle_gateway import limits
from tests.support.clubs import Club
from tests.support.forked import ForkedStack
from tests.support.redis import LocalRedis


@pytest.fixture
def strict(tmp_path):
    with (
        LocalRedis(tmp_path / "redis") as server,
        ForkedStack(server.url, tmp_path, rate_limits="on", shards=2) as stack,
    ):
        yield stack


async def test_clubs_from_one_address(strict, connect):
    ada = await connect(strict.url)
    clubs = [await Club.found(strict, ada) for _ in range(limits.CLUBS_PER_ADDRESS)]
    assert await ada.refused("found_club", name="More", member_name="Ada") == "too_many_clubs"
    await clubs[0].do(ada, "delete_club")
    assert (await Club.found(strict, ada)).get().status_code == 200


async def test_open_tables_in_one_club(stack, connect):
    ada = await connect(stack.url)
    club = await Club.found(stack, ada)
    for _ in range(MOST_TABLES):
        await club.do(ada, "create", name="Ada")
    assert await club.refused(ada, "create", name="Ada") == "club_full"


async def test_a_televisions_code_works_once_and_guesses_are_rationed(strict, connect):
    club = await Club.found(strict, await connect(strict.url))
    with httpx.Client(base_url=f"{strict.url}/api/v1", trust_env=False, timeout=30) as tv:
        code = tv.post(f"/clubs/{club.link}/tv-codes").json()["code"]
        assert tv.post(f"/clubs/{'0' * 32}/tv-codes").json()["code"] == "no_such_club"
        typed = {"code": f" {code[:4]}-{code[4:].lower()}"}
        assert tv.post("/tv", json=typed).json() == {"club": club.link}
        answers = [
            tv.post("/tv", json=typed).json()["code"] for _ in range(limits.TV_CODES.burst * 2)
        ]
    assert (answers[0], set(answers)) == ("bad_code", {"bad_code", "rate_limited"})

"""The innkeeper's link goes to the host, and nowhere else."""

import asyncio
import re

from farkle.settings import Settings
from farkle_cli.host import up
from tests.support.hosting import Up, farkle
from tests.support.profiles import Device


async def test_the_command_prints_a_link_that_no_banner_log_or_file_holds(tmp_path, connect):
    data = tmp_path / "data"
    with Up(data, "--public-url", "https://dice.example", FARKLE_LOG_LEVEL="debug") as tavern:
        printed = farkle("innkeeper", "--data", data).stdout.decode()
        links = re.findall(r"(\S+)/innkeeper#innkeeper=(\w+)", printed)
        (own, code), (elsewhere, _) = links
        assert (own.rpartition(":")[2], elsewhere) == (str(tavern.port), "https://dice.example")
        host = Device(tavern.url, (await connect(tavern.url)).token)
        host.do("PUT", "innkeeper", {"code": code})
        assert host.do("GET", "innkeeper/ledger") == {"tables": [], "clubs": []}
        assert tavern.get("/api/v1/info").headers["referrer-policy"] == "no-referrer"

        farkle("innkeeper", "--revoke", "--data", data)
        assert host.refused("GET", "innkeeper/ledger") == "forbidden"
        files = [tavern.log, *(each for each in data.rglob("*") if each.is_file())]
        assert [each for each in files if code.encode() in each.read_bytes()] == []


async def test_the_browser_that_up_opens_is_the_innkeepers(stack, redis_url, connect, monkeypatch):
    opened = []
    monkeypatch.setattr(up, "open_in_browser", opened.append)
    await asyncio.to_thread(up._open_as_innkeeper, Settings(redis_url=redis_url, port=9000))
    (code,) = re.fullmatch(r"http://[\w.]+:9000/#innkeeper=(\w+)", opened[0]).groups()
    Device(stack.url, (await connect(stack.url)).token).do("PUT", "innkeeper", {"code": code})

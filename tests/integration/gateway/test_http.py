"""The page, the API and the health checks, as a browser or a probe asks for them."""

import re
import socket
from urllib.parse import urlsplit

import pytest
from websockets.exceptions import InvalidStatus

from farkle.rules import PRESETS
from tests.support.player import seat_all
from tests.support.stack import HTTP


def test_health(stack):
    assert stack.get("/healthz").status_code == 200
    assert stack.get("/readyz").json() == {"ready": True, "missing": []}


@pytest.mark.parametrize(
    ("path", "base"),
    [("/", "./"), ("/r/KXQ7MD", "../"), ("/r/kxq7md/", "../../"), ("/games", "./")],
)
def test_the_page_finds_its_assets_from_any_route(stack, path, base):
    page = stack.get(path)
    assert f'<base href="{base}"' in page.text
    assert page.headers["cache-control"] == "no-cache"
    assert "default-src 'self'" in page.headers["content-security-policy"]
    script = stack.get("/" + re.search(r"assets/[^\"]+\.js", page.text)[0])
    assert "immutable" in script.headers["cache-control"]
    assert script.headers["content-encoding"] == "gzip"


def test_the_manifest_and_each_icon_have_their_types(stack):
    manifest = stack.get("/manifest.webmanifest")
    assert manifest.headers["content-type"] == "application/manifest+json"
    wanted = {icon["src"]: icon["type"] for icon in manifest.json()["icons"]}
    assert wanted
    wanted |= {"favicon.svg": "image/svg+xml", "preview.jpg": "image/jpeg"}
    assert {name: stack.get(f"/{name}").headers["content-type"] for name in wanted} == wanted


@pytest.mark.parametrize(
    "path", ["/assets/none.js", "/api/nope", "/api/v1/presets/poker", "/api/v1/games/g999-x"]
)
def test_what_is_not_there_is_404(stack, path):
    answer = stack.get(path)
    assert answer.status_code == 404
    assert answer.json()["message"]


@pytest.mark.parametrize(("path", "base"), [("/nope", "./"), ("/%2e%2e/page.py", "../")])
def test_an_unknown_address_gets_the_page_with_404(stack, path, base):
    answer = stack.get(path)
    assert answer.status_code == 404
    assert f'<base href="{base}"' in answer.text


async def test_a_preview_says_stranger_only_to_a_known_player_without_a_place(stack, connect):
    ada, bo = await seat_all([await connect(stack.url) for _ in range(2)])
    newcomer = await connect(stack.url)

    def stranger(token):
        headers = {"Authorization": f"Bearer {token}"}
        return stack.get(f"/api/v1/tables/{ada.room}", headers=headers).json().get("stranger")

    tokens = (ada.token, bo.token, newcomer.token, "forgotten")
    assert [stranger(token) for token in tokens] == [None, None, True, None]
    await bo.do("leave")
    assert stranger(bo.token)


async def test_a_link_is_previewed_until_its_table_closes(stack, connect):
    ada, bo = await seat_all([await connect(stack.url) for _ in range(2)], preset="rush")
    path = f"/api/v1/tables/{ada.room.lower()}"
    preview = stack.get(path).json()
    assert preview.pop("seats") > 2
    assert preview == {
        "room": ada.room,
        "host": "Ada",
        "kind": "farkle",
        "preset": "rush",
        "players": 2,
        "playing": False,
        "locked": False,
    }
    await ada.do("start")
    assert stack.get(path).json()["playing"]
    await bo.do("leave")
    assert stack.get(path).json()["players"] == 1
    await ada.do("leave")
    for missing in (path, "/api/v1/tables/x"):
        answer = stack.get(missing)
        assert (answer.status_code, answer.json()["code"]) == (404, "no_such_room")


def test_a_host_header_stays_text(stack):
    assert "<script>x" not in stack.get("/", headers={"Host": 'a"><script>x'}).text


def test_presets(stack):
    presets = {name: stack.get(f"/api/v1/presets/{name}").json() for name in PRESETS}
    assert presets["rush"]["rules"]["target"] == 2000
    keeps = presets["sprint"]["keeps"]
    assert (keeps["1"], keeps["15"], keeps["123455"], keeps["1111"]) == (100, 150, 550, 2000)
    assert "223344" not in keeps
    assert presets["five_dice"]["keeps"]["1111"] == 1100
    assert presets["high_roll"]["keeps"] == {}


def test_odds(stack):
    def ask(body):
        return HTTP.post(f"{stack.url}/api/v1/odds", json=body)

    advice = ask({"preset": "sprint", "scores": [0, 0], "dice": [1, 1, 5, 2, 3, 3]}).json()
    assert advice["exact"]
    assert advice["win"] == advice["moves"][0]["win"]
    refusal = ask({"preset": "sprint", "scores": "many"})
    assert (refusal.status_code, refusal.json()["code"]) == (400, "bad_position")
    assert "scores" in refusal.json()["message"]


async def test_a_refusal_names_its_cause_from_every_service(stack, connect):
    position = {"preset": "sprint", "scores": [120, 0]}
    odds = HTTP.post(f"{stack.url}/api/v1/odds", json=position)
    assert odds.json()["why"] == {"reason": "score_step", "figure": 120}

    ada = await connect(stack.url)
    error = await ada.ask("create", name="Ada", rules={"target": 800, "opening": 1000})
    assert error["why"] == {"reason": "above_target", "rule": "opening", "figure": 800}


async def test_every_service_has_metrics_but_not_for_the_public(stack, connect):
    await (await connect(stack.url)).do("create", name="Ada")
    gateway, lobby, engine = (process.metrics() for process in stack.processes)
    assert gateway["farkle_gateway_sockets"] >= 1
    assert gateway['farkle_gateway_commands_total{outcome="ok"}'] >= 1
    assert lobby['farkle_worker_commands_total{outcome="ok"}'] >= 1
    assert "farkle_worker_reclaims_total" in engine
    assert "farkle_gateway_tables" in stack.get("/metrics").text
    assert stack.get("/metrics", headers={"X-Forwarded-For": "203.0.113.9"}).status_code == 403


@pytest.mark.parametrize("origin", ["https://evil.example", "null", "http://127.0.0.1:1"])
async def test_another_sites_page_gets_no_socket(stack, connect, origin):
    with pytest.raises(InvalidStatus, match="403"):
        await connect(stack.url, hello=False, origin=origin)
    await (await connect(stack.url, hello=False, origin=stack.url)).hello()


def test_a_phone_that_hangs_up_in_mid_request_is_no_error_of_the_servers(stack):
    known, address = stack.errors(), urlsplit(stack.url)
    with socket.create_connection((address.hostname, address.port)) as phone:
        head = "POST /api/v1/rules HTTP/1.1\r\nHost: tavern\r\nContent-Length: 99\r\n"
        phone.sendall(f"{head}Expect: 100-continue\r\n\r\n".encode())
        assert b"100 Continue" in phone.recv(99)  # the gateway is reading the body
    assert stack.get("/readyz").status_code == 200
    assert stack.errors() == known

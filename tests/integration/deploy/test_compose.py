"""docker-compose.yml and its override, on a real Docker engine."""

import contextlib
import json
import os
import re
import secrets
import ssl
import subprocess

import httpx
import pytest

from tests.support.hosting import come_back, game_in_play
from tests.support.paths import ROOT
from tests.support.player import play_until
from tests.support.redis import docker_answers
from tests.support.stack import HTTP, is_ready
from tests.support.tunnels import STAND_INS, write_certificates
from tests.support.waiting import eventually, free_port

NGROK_LINK, CLOUDFLARE_LINK = "https://dice.ngrok.test", "https://dice-1.trycloudflare.test"
POWER_CUT = "for file in appendonlydir/*.incr.aof; do head -c 4096 /dev/zero >>$file; done"

pytestmark = pytest.mark.timeout(1200)  # the first run builds the images


class Project:
    """A Compose project with a name of its own, so that no real tavern's volume is touched."""

    def __init__(self, folder):
        self.name, self.port = f"farkle-test-{secrets.token_hex(4)}", free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.http_port, https_port = free_port(), free_port()
        self.https_url = f"https://localhost:{https_port}"  # Caddy signs for this name by itself
        self.env_file = folder / "env"  # in place of the developer's .env
        self.env_file.write_text(
            f"COMPOSE_PROJECT_NAME={self.name}\nFARKLE_HOST=127.0.0.1\nFARKLE_PORT={self.port}\n"
            "FARKLE_ENGINES=2\nFARKLE_RATE_LIMITS=off\nFARKLE_METRICS_PUBLIC=on\nNGROK_AUTHTOKEN=unused\n"
            f"FARKLE_DOMAIN=localhost\nFARKLE_HTTPS_PORT={https_port}\n"
            f"FARKLE_HTTP_PORT={self.http_port}\n"
            f"FARKLE_PROXY_NET=10.213.{secrets.randbelow(256)}\n"
        )
        self.stand_in = folder / "stand-in.yml"
        self.stand_in.write_text(json.dumps({"services": _stand_ins(folder)}))

    @contextlib.contextmanager
    def running(self, *overrides, profiles):
        from testcontainers.compose import DockerCompose

        files = ["docker-compose.yml", *overrides, str(self.stand_in)]
        self.compose = DockerCompose(ROOT, files, env_file=str(self.env_file), profiles=profiles)
        try:
            yield self.compose
        except BaseException:
            print(self.run("logs", "--tail", "30").decode())
            raise
        finally:
            self.run("down", "--volumes", "--timeout", "0")

    def run(self, *arguments, input=b""):
        command = [*self.compose.compose_command_property, *arguments]
        done = subprocess.run(command, cwd=ROOT, input=input, capture_output=True)
        assert done.returncode == 0, done.stderr.decode() + done.stdout.decode()[-3000:]
        return done.stdout

    def farkle(self, *arguments, input=b""):
        return self.run("exec", "-T", "lobby", "farkle", *arguments, input=input)

    def count(self, kind):
        services = json.loads(self.farkle("status", "--json"))["services"]
        return sum(service["kind"] == kind for service in services)

    def get(self, path):
        return HTTP.get(self.url + path)

    def invites_to(self, link):
        return is_ready(self.url) and self.get("/api/v1/info").json().get("invite_url") == link

    def gateway_started(self):
        """When the gateway that answers was started, which tells one from another."""
        return re.search(r"(?m)^process_start_time_seconds (.+)", self.get("/metrics").text)[1]


def _stand_ins(folder):
    certificates = folder / "certificates"
    certificates.mkdir()
    write_certificates(certificates)
    volumes = [f"{STAND_INS}:/stand_ins:ro", f"{certificates}:/certificates:ro"]
    serve_ngrok = "python /stand_ins/ngrok_server.py 4443 /certificates/server.pem"
    return {
        "tunnel": {
            "volumes": volumes,
            "entrypoint": ["sh", "-c", f"{serve_ngrok} & exec farkle tunnel"],
            "environment": {
                "PYTHONPATH": "/stand_ins",
                "STAND_IN_NGROK": "127.0.0.1:4443",
                "STAND_IN_CA": "/certificates/ca.pem",
            },
        },
        "cloudflared": {
            "image": "python:3.13-slim",
            "init": True,
            "volumes": volumes,
            "entrypoint": ["python", "/stand_ins/bin/cloudflared"],
            "environment": {"STAND_IN_ADDRESS": "0.0.0.0:8080", "STAND_IN_FOLDER": "/tmp"},
        },
        # Without a public address, its links say https only if it believes Caddy's headers.
        "gateway-proxied": {"environment": {"FARKLE_PUBLIC_URL": ""}},
    }


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    if not docker_answers():
        pytest.skip("no Docker engine answers")
    with pytest.MonkeyPatch.context() as patch:
        for name in set(os.environ) - {"FARKLE_BUILD_NETWORK", "COMPOSE_BAKE"}:
            if name.startswith(("FARKLE_", "COMPOSE_", "NGROK_")):
                patch.delenv(name)
        project = Project(tmp_path_factory.mktemp("compose"))
        yield project
    # Only the names go: the layers stay, and make the next build quick.
    images = [f"{project.name}-{image}" for image in ("tavern", "redis", "proxy", "https")]
    subprocess.run(["docker", "image", "rm", "--no-prune", *images], capture_output=True)


async def test_a_game_outlasts_down_and_a_backup_outlasts_the_volume(project, connect):
    with project.running(profiles=["https"]) as compose:
        project.run("up", "--wait")
        await eventually(lambda: project.count("engine") == 2)
        published = {c.Service for c in compose.get_containers() if _published(c)}
        assert published == {"gateway", "https"}
        assert project.run("exec", "-T", "gateway", "id", "-u").strip() != b"0"
        assert "Farkle" in project.get("/").text
        assert project.invites_to(project.https_url)
        await _a_guest_comes_by_https(project, connect)

        players = await game_in_play(connect, project.url)
        assert project.farkle("backup", "-").startswith(b"\x1f\x8b")
        project.run("down")
        compose.compose_command_property.extend(["--profile", "cloudflare"])
        project.run("run", "--rm", "-T", "--entrypoint", "sh", "redis", "-c", POWER_CUT)
        project.run("up", "--wait", "--scale", "engine=3")
        await eventually(lambda: project.invites_to(CLOUDFLARE_LINK), 90)
        assert b"Mended the saved games" in project.run("logs", "redis")
        backup = project.run("exec", "-T", "backups", "sh", "-c", "cat /backups/*.closing.backup")
        await eventually(lambda: project.count("engine") == 3)
        ending = await play_until(await come_back(connect, project.url, players))
        assert project.get(f"/api/v1/games/{ending['game']}").status_code == 200

    with project.running("deploy/compose.gateways.yml", profiles=["tunnel"]):
        project.run("up", "--detach")
        await eventually(lambda: project.invites_to(NGROK_LINK), 90)
        await eventually(lambda: project.count("gateway") == 2)
        await eventually(lambda: len({project.gateway_started() for _ in range(4)}) == 2)
        project.farkle("restore", "-", input=backup)
        players = await come_back(connect, project.url, players)
        subprocess.run(["docker", "kill", f"{project.name}-gateway-1"], check=True)
        await play_until(await come_back(connect, project.url, players))


async def _a_guest_comes_by_https(project, connect):
    root = "/var/lib/caddy/.local/share/caddy/pki/authorities/local/root.crt"
    show = f"until test -s {root}; do sleep 0.1; done; cat {root}"
    authority = project.run("exec", "-T", "https", "timeout", "30", "sh", "-c", show).decode()
    trust, url = ssl.create_default_context(cadata=authority), project.https_url

    with httpx.Client(verify=trust, trust_env=False, base_url=url) as browser:

        def front_page():
            with contextlib.suppress(httpx.TransportError):  # until its certificate is signed
                return browser.get("/").text

        assert f'content="{url}/' in await eventually(front_page)
        assert browser.get("/api/v1/info").json()["invite"] == "container"
    sent_on = HTTP.get(f"http://localhost:{project.http_port}/r/KXQ7MD?a=1")
    assert sent_on.headers["location"] == f"{url}/r/KXQ7MD?a=1"
    guest = await connect(url, hello=False, origin=url, ssl=trust)
    await guest.hello()
    await guest.do("create", name="Cy")


def _published(container):
    return any(publisher.PublishedPort for publisher in container.Publishers)

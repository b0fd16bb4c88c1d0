"""docker-compose.yml and its override, on a real Docker engine."""

import contextlib
import json
import os
import re
import secrets
import subprocess
from pathlib import Path

import pytest

from tests.support.hosting import come_back, game_in_play
from tests.support.player import play_until
from tests.support.redis import docker_answers
from tests.support.stack import HTTP, is_ready
from tests.support.waiting import eventually, free_port

ROOT = Path(__file__).parents[2]
TUNNEL_LINK = "https://dice.ngrok.test"

pytestmark = pytest.mark.timeout(1200)  # the first run builds the images


class Project:
    """A Compose project with a name of its own, so that no real tavern's volume is touched."""

    def __init__(self, folder):
        self.name, self.port = f"farkle-test-{secrets.token_hex(4)}", free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.env_file = folder / "env"  # in place of the developer's .env
        self.env_file.write_text(
            f"COMPOSE_PROJECT_NAME={self.name}\nFARKLE_HOST=127.0.0.1\nFARKLE_PORT={self.port}\n"
            "FARKLE_ENGINES=2\nFARKLE_RATE_LIMITS=off\nFARKLE_METRICS_PUBLIC=on\nNGROK_AUTHTOKEN=unused\n"
            f"FARKLE_PROXY_NET=10.213.{secrets.randbelow(256)}\n"
        )
        self.stand_in = folder / "stand-in.yml"
        self.stand_in.write_text(json.dumps({"services": {"tunnel": _stand_in_tunnel()}}))

    @contextlib.contextmanager
    def running(self, *overrides):
        from testcontainers.compose import DockerCompose

        files = ["docker-compose.yml", *overrides, str(self.stand_in)]
        self.compose = DockerCompose(ROOT, files, env_file=str(self.env_file), profiles=["tunnel"])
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


def _stand_in_tunnel():
    return {
        "volumes": [f"{ROOT}/tests/support/stand_ins:/stand_ins:ro"],
        "environment": {"PYTHONPATH": "/stand_ins", "STAND_IN_ADDRESS": "127.0.0.1:8080"},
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
    images = [f"{project.name}-tavern", f"{project.name}-proxy"]
    subprocess.run(["docker", "image", "rm", "--no-prune", *images], capture_output=True)


async def test_a_game_outlasts_down_and_a_backup_outlasts_the_volume(project, connect):
    with project.running() as compose:
        compose.services = ["gateway", "lobby", "engine"]
        compose.start()  # waits for the health checks
        await eventually(lambda: project.count("engine") == 2)
        published = {c.Service for c in compose.get_containers() if _published(c)}
        assert published == {"gateway"}
        assert project.run("exec", "-T", "gateway", "id", "-u").strip() != b"0"
        assert "Farkle" in project.get("/").text
        assert project.get("/api/v1/info").json()["invite"] == "container"

        players = await game_in_play(connect, project.url)
        backup = project.farkle("backup", "-")
        project.run("down")
        project.run("up", "--detach", "--scale", "engine=3")
        await eventually(lambda: project.invites_to(TUNNEL_LINK), 90)
        await eventually(lambda: project.count("engine") == 3)
        ending = await play_until(await come_back(connect, project.url, players))
        assert project.get(f"/api/v1/games/{ending['game']}").status_code == 200

    with project.running("deploy/compose.gateways.yml"):
        project.run("up", "--detach")
        await eventually(lambda: project.invites_to(TUNNEL_LINK), 90)
        await eventually(lambda: project.count("gateway") == 2)
        await eventually(lambda: len({project.gateway_started() for _ in range(4)}) == 2)
        project.farkle("restore", "-", input=backup)
        players = await come_back(connect, project.url, players)
        subprocess.run(["docker", "kill", f"{project.name}-gateway-1"], check=True)
        await play_until(await come_back(connect, project.url, players))


def _published(container):
    return any(publisher.PublishedPort for publisher in container.Publishers)

import signal
import subprocess
import sys

import pytest

from farkle import __version__
from farkle_cli.commands import COMMANDS
from farkle_cli.main import main
from tests.support.waiting import free_port


@pytest.fixture
def farkle(monkeypatch, capsys, tmp_path):
    def run(line, **env):
        monkeypatch.setattr(sys, "argv", ["farkle", *line.format(free=free_port()).split()])
        monkeypatch.setattr(signal, "signal", lambda *_: None)
        for name, value in {"DATA": str(tmp_path), "REDIS_URL": "", **env}.items():
            monkeypatch.setenv(f"FARKLE_{name}", value)
        with pytest.raises(SystemExit) as ending:
            main()
        return ending.value.code or 0, *capsys.readouterr()

    return run


def test_alone_it_lists_every_command(farkle):
    status, out, _ = farkle("")
    assert status == 0
    assert set(COMMANDS) <= set(out.split())


def test_it_tells_its_version(farkle):
    assert farkle("--version") == (0, f"farkle {__version__}\n", "")


@pytest.mark.parametrize(
    ("line", "env", "words"),
    [
        ("up --port 70000", {}, "--port should be less than or equal to 65535"),
        ("up --port eighty", {}, "--port"),
        ("up --engines 0", {}, "--engines should be greater than or equal to 1"),
        ("up --prot 1", {}, "--port"),
        ("up", {"PORT": "eighty"}, "FARKLE_PORT should be a valid integer (it is 'eighty')."),
        ("up", {"FSYNC": "never"}, "FARKLE_FSYNC should be 'always' or 'everysec'"),
        ("up", {"PUBLIC_URL": "dice.example.org"}, "FARKLE_PUBLIC_URL must be a whole address"),
        ("up --public-url http://dice:99999", {}, "--public-url must be a whole address"),
        ("up", {"PUBLIC_URL": "https://dice.example.org/my games"}, "must have no space"),
        ("up", {"GAME_TTL": "9999999999999999"}, "FARKLE_GAME_TTL should be less than"),
        ("up", {"LOBBY_TTL": "0.0001"}, "FARKLE_LOBBY_TTL should be greater than"),
        ("up", {"MAX_RECORDS": "9" * 20}, "FARKLE_MAX_RECORDS should be less than"),
        ("up", {"PASSPHRASE": " "}, "FARKLE_PASSPHRASE is blank"),
        ("up --passphrase \u200b", {}, "--passphrase is blank"),
        ("up", {"TRUSTED_PROXIES": "10.0.0.1;10.0.0.2"}, "FARKLE_TRUSTED_PROXIES must list"),
        ("up --port {free}", {"METRICS_PORT": "65535"}, "65535 to 65537"),
        ("up --port {free}", {"METRICS_HOST": "192.0.2.1"}, "FARKLE_METRICS_HOST"),
        ("up --port {free}", {"REDIS_CLUSTER": "on"}, "name the cluster"),
        ("stats", {}, "status"),
        ("engine", {}, "Set FARKLE_REDIS_URL"),
        ("status", {}, "No tavern is running"),
        ("status", {"REDIS_URL": "localhost"}, "FARKLE_REDIS_URL must look like"),
        ("close KX", {}, "not a table's code"),
        ("backup", {}, "nothing to back up"),
        ("restore no-such.backup", {}, "Cannot read no-such.backup"),
    ],
)
def test_a_mistake_gets_one_line(farkle, line, env, words):
    status, out, error = farkle(line, **env)
    assert status != 0
    assert (out, error.count("\n")) == ("", 1)
    assert words in error


def test_the_supervisor_loads_none_of_the_heavy_libraries():
    probe = "import sys, farkle_cli.commands as cli; cli.build_app(['up']); print(*sys.modules)"
    loaded = set(subprocess.check_output([sys.executable, "-c", probe], text=True).split())
    assert "farkle_cli.host.up" in loaded
    assert not loaded & {"fastapi", "numpy", "textual", "rattler", "ngrok", "rich", "farkle.rules"}


@pytest.mark.parametrize("module", ["typer", "pydantic", "farkle_cli.host.watch"])
def test_ctrl_c_during_an_import_prints_nothing(module, tmp_path):
    probe = f"""if True:
        import signal, sys
        signal.signal(signal.SIGINT, signal.default_int_handler)
        def press(event, details):
            if event == "import" and details[0] == {module!r}:
                signal.raise_signal(signal.SIGINT)
        sys.addaudithook(press)
        import farkle_cli.__main__"""
    command = [sys.executable, "-c", probe, "up", "--port", "0.5", "--data", tmp_path]
    done = subprocess.run(command, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (-signal.SIGINT, "")

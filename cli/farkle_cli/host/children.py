"""The Python processes that `farkle up` runs: their commands, environment and ports."""

import os
import sys

from farkle.settings import Settings
from farkle_cli.failure import HOPELESS, Failure
from farkle_cli.host.ports import require_free_port
from farkle_cli.host.storage.backup_folder import LOOK_EVERY_SECONDS, BackupFolder
from farkle_cli.host.supervisor import Child

_BACKUPS = "farkle_cli.admin.daily_backups"
_SET_BY_FLAGS = ("host", "port", "data", "tunnel", "public_url", "redis_url")


def services(settings: Settings) -> list[Child]:
    """The gateway first."""
    return [
        Child(
            name,
            _python(f"farkle_{name}"),
            _environment(settings) | {"FARKLE_METRICS_PORT": str(metrics_port)},
            # The gateway stops first, so that the workers can answer what it has taken in.
            stop_order=0 if name == "gateway" else 1,
        )
        for name, metrics_port in _metrics_ports(settings)
    ]


def tunnel(settings: Settings) -> Child:
    command = _python("farkle_cli", "tunnel")
    return Child("tunnel", command, _environment(settings), final_status=HOPELESS)


def daily_backup(settings: Settings, folder: BackupFolder) -> Child:
    """In a short-lived process, so that the supervisor need not load the store's libraries."""
    command, env = _python(_BACKUPS, str(folder.path)), _environment(settings)
    return Child("backup", command, env, final_status=0, again_after=LOOK_EVERY_SECONDS)


def closing_backup(settings: Settings, folder: BackupFolder) -> Child:
    return Child("backup", _python(_BACKUPS, str(folder.path), "closing"), _environment(settings))


def require_free_ports(settings: Settings) -> None:
    require_free_port(settings.host, settings.port)
    ports = [port for _, port in _metrics_ports(settings)]
    if ports[-1] > 65535 or settings.port in ports:
        clash = "there is none above 65535" if ports[-1] > 65535 else "one is the tavern's own"
        raise Failure(
            f"FARKLE_METRICS_PORT needs a port for each service, {ports[0]} to {ports[-1]}, "
            f"and {clash}: pick another."
        )
    for port in ports:
        require_free_port(settings.metrics_host, port, "FARKLE_METRICS_PORT")


def _metrics_ports(settings: Settings) -> list[tuple[str, int]]:
    names = ["gateway", "lobby", *["engine"] * settings.engines]
    first = settings.metrics_port
    return [(name, first and first + place) for place, name in enumerate(names)]


def _environment(settings: Settings) -> dict[str, str]:
    env = dict(os.environ)
    for name in _SET_BY_FLAGS:
        env[f"FARKLE_{name.upper()}"] = str(getattr(settings, name) or "")
    if settings.passphrase:
        env["FARKLE_PASSPHRASE"] = settings.passphrase.get_secret_value()
    if sys.stderr.isatty() and "log_level" not in settings.model_fields_set:
        env["FARKLE_LOG_LEVEL"] = "warning"  # keeps the QR code on the screen
    return env


def _python(module: str, *arguments: str) -> list[str]:
    return [sys.executable, "-P", "-m", module, *arguments]

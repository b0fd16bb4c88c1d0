"""`farkle doctor`: checks what a tavern needs, and says what to do about each fault."""

import os
import platform
import shutil
from collections.abc import Callable
from http.client import HTTPException
from ipaddress import ip_address
from urllib.parse import urlsplit

from farkle import __version__
from farkle.client.web import get
from farkle.protocol.encoding import decode
from farkle.protocol.http import ServerInfo
from farkle.settings import Settings
from farkle.store import Store, space
from farkle_cli.failure import Failure
from farkle_cli.host.banner import connection_tips, home_link
from farkle_cli.host.children import require_free_ports
from farkle_cli.host.connect import any_tavern, find_running
from farkle_cli.host.ports import local_address
from farkle_cli.host.storage.append_only import Damage
from farkle_cli.host.storage.data_folder import DataFolder
from farkle_cli.host.storage.disk import full_disk, is_full
from farkle_cli.host.storage.locks import require_posix
from farkle_cli.host.storage.private_redis import explain_damage
from farkle_cli.host.storage.programs import on_this_machine
from farkle_cli.options import Data, Host, Port, PublicUrl, read_settings
from farkle_cli.stores import with_store

LOW_DISK_MB = 100
LOW_MEMORY_MB = 400


def doctor(
    host: Host = None, port: Port = None, data: Data = None, public_url: PublicUrl = None
) -> None:
    """Check this machine, the port, the data folder, Redis and the address for invitations."""
    settings = read_settings(host=host, port=port, data=data, public_url=public_url)
    faults = 0
    for subject, check in _CHECKS.items():
        try:
            print(f"ok     {subject}: {check(settings)}", flush=True)
        except (Failure, OSError) as fault:
            print(f"FAULT  {subject}: {fault}", flush=True)
            faults += 1
    if faults:
        raise Failure(f"{faults} of {len(_CHECKS)} checks found a fault.")


def _machine(settings: Settings) -> str:
    require_posix()
    megabytes = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE") // 10**6
    if megabytes < LOW_MEMORY_MB:
        raise Failure(f"{megabytes} MB of memory is too little: a tavern needs {LOW_MEMORY_MB}.")
    system = f"{platform.system()} on {platform.machine()}, {megabytes} MB of memory"
    return f"{system}, Python {platform.python_version()}, Farkle Tavern {__version__}."


def _port(settings: Settings) -> str:
    if not _tavern_answers(f"http://{local_address(settings.host, settings.port)}"):
        require_free_ports(settings)
        return f"{settings.port} is free."
    if not find_running(settings):
        raise Failure(
            f"Another data folder's tavern has port {settings.port}: "
            "name that folder with --data, or pick another port with --port."
        )
    return f"a tavern answers on {settings.port}."


def _folder(settings: Settings) -> str:
    folder = DataFolder(settings.data)
    nearest = next(path for path in (folder.path, *folder.path.parents) if path.exists())
    if not (nearest.is_dir() and os.access(nearest, os.R_OK | os.W_OK | os.X_OK)):
        raise Failure(f"{nearest} is not a folder that you may write in: pick another with --data.")
    spare = _what_can_go(folder)
    if is_full(nearest):
        raise Failure(full_disk(folder.path) + spare)
    if (free := shutil.disk_usage(nearest).free // 10**6) < LOW_DISK_MB:
        raise Failure(
            f"The disk that holds {folder.path} has {free} MB left: free some space.{spare}"
        )
    backup = folder.backups.latest()
    latest = f"The latest daily backup is {backup.name}." if backup else "No daily backup yet."
    return f"{folder.path}, with {free} MB free. {latest}{spare}"


def _what_can_go(folder: DataFolder) -> str:
    sizes = [file.stat().st_size for file in folder.set_aside.rglob("*") if file.is_file()]
    if not sizes:
        return ""
    return (
        f" {folder.set_aside} holds {sum(sizes) / 10**6:.1f} MB of mended or replaced files, "
        "which you may delete once you are content with the games."
    )


def _redis(settings: Settings) -> str:
    folder = DataFolder(settings.data)
    if not find_running(settings):
        try:
            if folder.games.check():
                return "the saved games end as after a power cut; `farkle up` will mend that."
        except Damage as damage:
            raise Failure(explain_damage(folder, str(damage))) from None
        if not (programs := on_this_machine()):
            return "none is installed; `farkle up` will fetch one, and needs the internet for that."
        if not folder.has_games():
            return f"`farkle up` will run {programs[0]}."
    with any_tavern(settings) as tavern:
        durability = with_store(tavern, Store.durability)
        short_of_space = with_store(tavern, space.warning)
    if faults := [*durability.risks, *filter(None, [short_of_space])]:
        raise Failure(" ".join(faults))
    return durability.summary


def _invitations(settings: Settings) -> str:
    public = settings.public_url
    if not public:
        home = home_link(settings)
        lines = [f"guests on this network use {home}"] if home else []
        return "\n       ".join(lines + connection_tips(settings, home))
    if _only_this_machine(str(urlsplit(public).hostname)):
        raise Failure(
            f"{public} leads each guest to their own device: give one that they can reach."
        )
    if not find_running(settings):
        return f"guests will use {public}. Run this again while the tavern is open, to try it."
    if not _tavern_answers(public):
        raise Failure(
            f"No tavern answers at {public} from here: check the name, the certificate, "
            f"and that the proxy or router passes it on to port {settings.port}."
        )
    return f"a tavern answers at {public}."


def _only_this_machine(host: str) -> bool:
    try:
        return ip_address(host).is_loopback or ip_address(host).is_unspecified
    except ValueError:
        return host == "localhost"


def _tavern_answers(url: str) -> bool:
    try:
        decode(ServerInfo, get(f"{url}/api/v1/info", direct=True))
    except (OSError, HTTPException, ValueError):
        return False
    return True


_CHECKS: dict[str, Callable[[Settings], str]] = {
    "Machine": _machine,
    "Port": _port,
    "Data folder": _folder,
    "Redis": _redis,
    "Invitations": _invitations,
}

"""Makes sure of the programs that the tests run. What the PATH lacks is linked into .tools/bin."""

import os
import platform
import shutil
import subprocess
import sys
from pathlib import Path

from farkle_cli.failure import Failure
from farkle_cli.host.storage.programs import fetch, find_or_fetch

BIN = Path(__file__).parent.parent / ".tools/bin"
FROM_CONDA_FORGE = {
    "valkey-server": "valkey-server >=8",
    "nginx": "nginx",
    "caddy": "caddy 2.*",
    "actionlint": "actionlint",
    "geckodriver": "geckodriver",
}
# Elsewhere their tests are skipped, unless the developer has installed them.
FROM_DEBIAN = {"firefox-esr": "firefox-esr", "WebKitWebDriver": "webkit2gtk-driver", "Xvfb": "xvfb"}


def link(program: Path) -> None:
    (BIN / program.name).unlink(missing_ok=True)
    (BIN / program.name).symlink_to(program)


def install_browsers() -> None:
    packages = [package for program, package in FROM_DEBIAN.items() if not shutil.which(program)]
    chromiums = map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])
    if not (os.environ.get("FARKLE_CHROMIUM") or any(chromiums)):
        packages.append("chromium")
    if packages and _is_root_on_debian():
        subprocess.run(["apt-get", "update", "-qq"], check=True)
        subprocess.run(
            ["apt-get", "install", "-y", "-qq", "--no-install-recommends", *packages],
            env=os.environ | {"DEBIAN_FRONTEND": "noninteractive"},
            check=True,
        )
    elif "chromium" in packages:
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)


def _is_root_on_debian() -> bool:
    """Not Ubuntu, whose browser packages are only pointers to snaps."""
    release = Path("/etc/os-release")
    is_debian = release.exists() and "ID=debian" in release.read_text().splitlines()
    return is_debian and os.geteuid() == 0


def main() -> None:
    BIN.mkdir(parents=True, exist_ok=True)
    # First, or the Valkey below would stand in for Redis in every test.
    redis = find_or_fetch()
    if shutil.which(redis.name) != str(redis):
        link(redis)
    for program, spec in FROM_CONDA_FORGE.items():
        if not shutil.which(program):
            link(fetch(program, spec))
    if (platform.system(), platform.machine()) == ("Linux", "x86_64"):
        fetch("faketime", "libfaketime")  # tests load its library from the cache
    install_browsers()


if __name__ == "__main__":
    try:
        main()
    except (Failure, subprocess.CalledProcessError) as error:
        sys.exit(f"Could not set up the tests: {error}")

"""Firefox and WebKit through Selenium, since Playwright drives only its own builds of them."""

import contextlib
import os
import shutil
import subprocess
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.webdriver.webkitgtk.service import Service as WebKitService

from tests.browser.support.visitors import INSECURE_HOST


def need(name, *found):
    """The first that was found. `.ci/run` sets FARKLE_ALL_BROWSERS, so that nothing is skipped."""
    if program := next(filter(None, found), None):
        return str(program)
    give_up = pytest.fail if os.environ.get("FARKLE_ALL_BROWSERS") else pytest.skip
    return give_up(f"{name} is not installed; docs/developing/building.md says where it comes from")


@contextlib.contextmanager
def firefox(folder):
    """The driver, and a name for loopback that this browser takes for an insecure origin."""
    options = webdriver.FirefoxOptions()
    options.binary_location = need("Firefox", *map(shutil.which, ["firefox-esr", "firefox"]))
    service = webdriver.FirefoxService(need("geckodriver", shutil.which("geckodriver")))
    options.add_argument("-headless")
    # Every name leads to loopback, so nothing that the browser does can leave this machine.
    options.set_preference("network.dns.forceResolve", "127.0.0.1")
    options.set_preference("network.proxy.type", 0)
    options.set_preference("intl.accept_languages", "en")
    options.set_preference("ui.prefersReducedMotion", 1)
    with webdriver.Firefox(options, service) as driver:
        yield driver, INSECURE_HOST


@contextlib.contextmanager
def webkit(folder):
    program = need("WebKitWebDriver", shutil.which("WebKitWebDriver"))
    options = webdriver.WebKitGTKOptions()
    options.binary_location = need("MiniBrowser", *Path("/usr/lib").glob("*/webkit2gtk-4.*/Mini*"))
    options.add_argument("--automation")
    (folder / "gtk-3.0").mkdir()
    (folder / "gtk-3.0/settings.ini").write_text("[Settings]\ngtk-enable-animations=false\n")
    with _screen() as display:
        env = {name: value for name, value in os.environ.items() if "proxy" not in name.lower()}
        env |= {"DISPLAY": display, "GDK_BACKEND": "x11", "XDG_CONFIG_HOME": str(folder)}
        env |= {"LC_ALL": "C.UTF-8", "WEBKIT_SKIA_ENABLE_CPU_RENDERING": "1"}
        with webdriver.WebKitGTK(options, WebKitService(program, env=env)) as driver:
            # It cannot map names, but takes this spelling of 127.0.0.1 for another machine.
            yield driver, "[::ffff:7f00:1]"


@contextlib.contextmanager
def _screen():
    """WebKitGTK has no headless mode. Xvfb picks a free display, and prints its number."""
    command = [need("Xvfb", shutil.which("Xvfb")), "-displayfd", "1", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as xvfb:
        try:
            yield f":{xvfb.stdout.readline().strip()}"
        finally:
            xvfb.terminate()

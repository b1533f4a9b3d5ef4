"""Devices, and what every screen must pass."""

import json
import os
import re
import shutil
from functools import partial
from urllib.parse import urlsplit

from axe_playwright_python.sync_playwright import Axe

from tests.live import PATIENCE

_TOUCH = {"has_touch": True, "is_mobile": True}
PHONE = {"viewport": {"width": 360, "height": 640}, **_TOUCH}
TABLET = {"viewport": {"width": 768, "height": 1024}, **_TOUCH}
DESKTOP = {"viewport": {"width": 1366, "height": 768}}
_disabled = []


def chromium_path():
    names = (os.environ.get("CHROMIUM", "chromium"), "chromium-browser", "google-chrome")
    return next(filter(None, map(shutil.which, names)))


def launch_chromium(playwright, *flags):
    """Without the address bar's popups, which cost each new device a second of processor time."""
    launch = partial(playwright.chromium.launch, executable_path=chromium_path())
    if not _disabled:
        # Chromium reads only the last such flag, so ours must repeat Playwright's.
        with launch() as browser:
            command = browser.new_browser_cdp_session().send("SystemInfo.getInfo")["commandLine"]
        _disabled.extend(re.findall(r"--disable-features=(\S+)", command))
        _disabled.extend(["WebUIOmniboxPopup", "WebUIOmniboxAimPopup"])
    return launch(args=[*flags, f"--disable-features={','.join(_disabled)}"])


def open_page(browser, url, device, faults, *, script=None, settings=None, **options):
    """By default in French, without motion and with short pauses, which keeps tests quick."""
    defaults = {"locale": "fr-FR", "reduced_motion": "reduce", "service_workers": "block"}
    context = browser.new_context(**defaults | device | options)
    context.set_default_timeout(PATIENCE * 1000)
    for name, value in ({"shortPauses": True, "sound": False} | (settings or {})).items():
        key, stored = json.dumps(f"nomeny.{name}"), json.dumps(json.dumps(value))
        context.add_init_script(f"if (origin != 'null') localStorage[{key}] ??= {stored}")
    if script:
        context.add_init_script(script)

    def check_host(request):
        if urlsplit(request.url.removeprefix("blob:")).netloc != urlsplit(url).netloc:
            faults.append(request.url)

    context.on("request", check_host)
    context.on("weberror", lambda error: faults.append(error.error.stack or str(error.error)))
    context.on("console", lambda line: "Security Policy" in line.text and faults.append(line.text))
    page = context.new_page()
    page.goto(url)
    return page


def press(page, name):
    # By keyboard: a script's two clicks on one spot would be taken for a double tap.
    target = page.get_by_role("button", name=name).or_(page.get_by_role("link", name=name))
    target.last.press("Enter")


def seated(code, token, **known):
    """The settings of a browser that holds `token` at a table."""
    return {"tables": {code: {"token": token, **known}}}


def assert_accessible(page):
    """No axe violation in either theme, and nothing to scroll sideways."""
    for scheme in ("dark", "light"):
        page.emulate_media(color_scheme=scheme)
        page.wait_for_selector(f"html[data-theme={scheme}]", state="attached")
        results = Axe().run(page)
        assert results.violations_count == 0, results.generate_report()
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]

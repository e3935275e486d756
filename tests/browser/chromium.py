"""Finds a Chromium for the browser tests. Run as a module, it installs one if there is none."""

import os
import shutil
import subprocess
import sys

from playwright.sync_api import Error, sync_playwright

QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
    # As Safari does. The pages in an LMS's frame must work without them.
    "--test-third-party-cookie-phaseout",
]
DEBIAN_PACKAGES = ["chromium", "fonts-dejavu-core"]
ADVICE = (
    "The browser tests need Chromium. Playwright's could not be downloaded, or lacks the libraries of a desktop.\n"
    "Install your system's package of Chromium or Chrome (on Debian: sudo apt-get install chromium), and try again."
)


def installed():
    """None leaves it to Playwright, which then uses its own download."""
    return next(filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None)


def launch(playwright, *flags):
    # The whole browser, since Playwright's lighter shell can't block third-party cookies.
    return playwright.chromium.launch(executable_path=installed(), channel="chromium", args=[*QUIET, *flags])


def _starts():
    with sync_playwright() as playwright:
        try:
            launch(playwright).close()
        except Error:
            return False
    return True


def install():
    if os.geteuid() == 0 and shutil.which("apt-get"):
        subprocess.run(["apt-get", "update", "-qq"], check=True)
        subprocess.run(["apt-get", "install", "-qqy", "--no-install-recommends", *DEBIAN_PACKAGES], check=True)
    else:
        subprocess.run([sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"])
    if not _starts():
        sys.exit(ADVICE)


if __name__ == "__main__" and not installed():
    install()

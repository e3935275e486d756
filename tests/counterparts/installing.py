"""Installs the programs that signing in and webhooks are tested against. They go in .venv, apart from PHP."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from tests.browser import chromium

HERE, FOLDER = Path(__file__).parent, Path(sys.prefix) / "counterparts"
SIMPLESAML = FOLDER / "simplesamlphp/usr/share/simplesamlphp"
PHP = ["php-cli", "php-mbstring", "php-xml"]


def node(script):
    """The command for one of our scripts, which must lie beside the packages that it imports."""
    return ["node", shutil.copy(HERE / script, FOLDER)]


def install():
    FOLDER.mkdir(exist_ok=True)
    if not (FOLDER / "node_modules").exists():
        shutil.copy(HERE / "package.json", FOLDER)
        subprocess.run(["npm", "install", "--no-audit", "--no-fund", "--loglevel=error"], cwd=FOLDER, check=True)
    if not shutil.which("php"):
        if os.geteuid():
            sys.exit(f"The test of SAML needs PHP. Run: sudo apt-get install {' '.join(PHP)}")
        chromium.install_from_debian(*PHP)
    if not SIMPLESAML.exists():
        # Installing the package would bring a web server with it.
        subprocess.run(["apt-get", "download", "-qq", "simplesamlphp"], cwd=FOLDER, check=True)
        subprocess.run(
            ["dpkg", "-x", next(FOLDER.glob("simplesamlphp_*.deb")), "simplesamlphp"], cwd=FOLDER, check=True
        )


if __name__ == "__main__":
    install()

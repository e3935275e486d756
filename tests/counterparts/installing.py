"""Installs the programs that the integrations are tested against. They go in .venv, apart from PHP."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from tests.browser import chromium

HERE, FOLDER = Path(__file__).parent, Path(sys.prefix) / "counterparts"
SIMPLESAML = FOLDER / "simplesamlphp/usr/share/simplesamlphp"
SCORM_AGAIN = FOLDER / "node_modules/scorm-again/dist"
# They want other releases of Django and pydantic than ours, so they have a Python of their own.
PYTHON = FOLDER / "python/bin/python"
PHP = ["php-cli", "php-mbstring", "php-xml"]


def node(script):
    """The command for one of our scripts, which must lie beside the packages that it imports."""
    return ["node", shutil.copy(HERE / script, FOLDER)]


def _run(*command):
    subprocess.run(command, cwd=FOLDER, check=True)


def install():
    FOLDER.mkdir(exist_ok=True)
    if not SCORM_AGAIN.exists():
        shutil.copy(HERE / "package.json", FOLDER)
        _run("npm", "install", "--no-audit", "--no-fund", "--loglevel=error")
    if not PYTHON.with_name("ralph").exists():
        _run(sys.executable, "-m", "venv", "--without-pip", "python")
        _run(sys.executable, "-m", "uv", "pip", "install", "-q", "-p", PYTHON, "-r", HERE / "requirements.txt")
    if not shutil.which("php"):
        if os.geteuid():
            sys.exit(f"The test of SAML needs PHP. Run: sudo apt-get install {' '.join(PHP)}")
        chromium.install_from_debian(*PHP)
    if not SIMPLESAML.exists():
        # Installing the package would bring a web server with it.
        _run("apt-get", "download", "-qq", "simplesamlphp")
        _run("dpkg", "-x", next(FOLDER.glob("simplesamlphp_*.deb")), "simplesamlphp")


if __name__ == "__main__":
    install()

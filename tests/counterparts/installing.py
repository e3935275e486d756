"""Where `make` puts the programs that the integrations are tested against. Run as a module, it fetches Node."""

import sys
from pathlib import Path

from coaching.ops.stack import binaries

HERE = Path(__file__).parent
PYTHON = Path(sys.prefix) / "counterparts/python/bin/python"
NODE, NODE_VERSION = Path(sys.prefix) / "node", "24.16.0"


def node(script):
    return [NODE / "bin/node", HERE / script]


def npm_package(name):
    """Its folder, found as Node finds it."""
    return next(found for folder in HERE.parents if (found := folder / "node_modules" / name).exists())


if __name__ == "__main__" and not any(NODE.glob(f"conda-meta/nodejs-{NODE_VERSION}-*.json")):
    binaries.install([f"nodejs =={NODE_VERSION}"], NODE)

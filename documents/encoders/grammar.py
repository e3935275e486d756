"""The parser of English sentences, which drafting uses. It is downloaded once, from conda-forge."""

import asyncio
import shutil
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from django.conf import settings
from filelock import FileLock

from coaching.core.errors import Unavailable

if TYPE_CHECKING:
    from spacy.language import Language

NAME, VERSION = "en_core_web_md", "3.8.0"
PACKAGE = f"noarch/spacy-model-{NAME}-{VERSION}-pyhd8ed1ab_0.conda"
SHA256 = "7f17980c348cfb26040533a7f94aa228740375c5645256b1861a52a546f14a6c"


def installed() -> Path:
    folder = Path(settings.CACHE_DIR) / f"{NAME}-{VERSION}"
    folder.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(f"{folder}.lock"):
        if not folder.exists():
            _download(folder)
    return folder / "site-packages" / NAME / folder.name


def _download(folder: Path) -> None:
    from rattler import Channel, Client
    from rattler.package_streaming import download_and_extract

    partial, url = Path(f"{folder}.part"), Channel("conda-forge").base_url + PACKAGE
    shutil.rmtree(partial, ignore_errors=True)
    try:
        asyncio.run(download_and_extract(Client(), url, partial, bytes.fromhex(SHA256)))
    except Exception as fault:
        raise Unavailable("model_unavailable", f"The parser {NAME} could not be downloaded: {fault}") from fault
    partial.rename(folder)


@cache
def parser() -> "Language":
    import spacy

    return spacy.load(installed(), exclude=["ner"])

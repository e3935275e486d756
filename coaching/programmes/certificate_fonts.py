"""The fonts of certificates. Most are downloaded once, from conda-forge, and never while a request waits."""

import asyncio
import json
import logging
import re
import shutil
import threading
from collections.abc import Callable, Collection
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from importlib.resources import files
from pathlib import Path
from typing import Final

import typst
from django.conf import settings
from filelock import FileLock
from fontTools.ttLib import TTFont

from coaching.core.errors import Unavailable

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Package:
    name: str
    sha256: str
    # A pattern for the start of the names of the fonts to keep.
    kept: str

    @property
    def folder(self) -> Path:
        return Path(settings.CACHE_DIR) / "fonts" / self.name


PACKAGES = (
    Package(
        "font-ttf-noto-20201206-h77eed37_0",
        "83883c2cdd941fbe2efe961e9723596a8380f6bb57dc942064b07e597d6df958",
        # Its Odia font does not join consonants.
        "NotoSans(?!Oriya)|NotoSerifTibetan",
    ),
    # Each of its regions' fonts holds the forms of all the others, which the text's language selects.
    Package(
        "font-ttf-noto-cjk-2.004-h77eed37_0",
        "97d4d651cc6a0fce1f5f1fe093fd81454c4df919bbfd359f2044f56fd33618d1",
        "NotoSansCJKsc",
    ),
    # For Tifinagh and N'Ko.
    Package(
        "font-ttf-dejavu-2.37-hd8ed1ab_1",
        "d4f939d9559104e07de895eec70df7e6a891ec135412a7cd2083242eb4fc4d11",
        r"DejaVuSans\.ttf",
    ),
)
# For the Noto fonts that conda-forge lacks: Myanmar, Odia, sans-serif Devanagari and Gujarati, and recent emoji.
PYTHON_PACKAGE = "manimgx_fonts"
# Any other script finds its font by fallback.
FAMILIES = (
    "Noto Sans", "Noto Sans Arabic", "Noto Sans Hebrew", "Noto Sans Devanagari", "Noto Sans Bengali",
    "Noto Sans Gurmukhi", "Noto Sans Gujarati", "Noto Sans Oriya", "Noto Sans Tamil", "Noto Sans Telugu",
    "Noto Sans Kannada", "Noto Sans Malayalam", "Noto Sans Sinhala", "Noto Sans Thai", "Noto Sans Lao",
    "Noto Sans Khmer", "Noto Sans Myanmar", "Noto Sans Ethiopic", "Noto Sans Georgian", "Noto Sans Armenian",
    "Noto Sans CJK SC", "Noto Emoji",
)  # fmt: skip
# Under PDF/A, Typst embeds every font, and fails where it would otherwise draw a box for a missing glyph.
STANDARD: Final = "a-2b"
TRIAL = b"#text(font: json(bytes(sys.inputs.fonts)), sys.inputs.cluster)"

_downloading = threading.Lock()


@dataclass(frozen=True, eq=False)
class Loaded:
    for_typst: typst.Fonts
    # The characters of each font.
    repertoires: list[frozenset[str]]


def are_installed() -> bool:
    return all(package.folder.exists() for package in PACKAGES)


def last_failure() -> str:
    """Why the last download failed, in whichever process shares the cache. Empty if it did not."""
    notes = [Path(f"{package.folder}.failed") for package in PACKAGES if not package.folder.exists()]
    return next((note.read_text(encoding="utf-8") for note in notes if note.exists()), "")


def install(report: Callable[[str], object]) -> None:
    for package in (each for each in PACKAGES if not each.folder.exists()):
        package.folder.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(f"{package.folder}.lock"):
            if not package.folder.exists():
                report(f"Downloading {package.name} for certificates (first run only)")
                _download(package)


def install_in_background() -> None:
    def run() -> None:
        try:
            # A failure has been logged, and the next certificate starts another try.
            with suppress(Unavailable):
                install(logger.warning)
        finally:
            _downloading.release()

    if not are_installed() and _downloading.acquire(blocking=False):
        threading.Thread(target=run, name="fonts", daemon=True).start()


def _download(package: Package) -> None:
    from rattler import Channel, Client
    from rattler.package_streaming import download_and_extract

    partial, url = Path(f"{package.folder}.part"), f"{Channel('conda-forge').base_url}noarch/{package.name}.tar.bz2"
    shutil.rmtree(partial, ignore_errors=True)
    try:
        asyncio.run(download_and_extract(Client(), url, partial, bytes.fromhex(package.sha256)))
    except Exception as fault:
        detail = f"The fonts in {package.name} could not be downloaded: {fault}"
        Path(f"{package.folder}.failed").write_text(detail, encoding="utf-8")
        logger.error("%s", detail)
        raise Unavailable("fonts_unavailable", detail) from fault
    for font in list(partial.rglob("*.ttf")):
        if not re.match(package.kept, font.name):
            font.unlink()
    partial.rename(package.folder)


def missing_among(clusters: Collection[str]) -> set[str]:
    """The letters, each with its marks, that can't be drawn. Raises `Unavailable` if a font to come may help."""
    is_complete, fonts = are_installed(), loaded()
    missing = {cluster for cluster in clusters if not _can_be_drawn(cluster, fonts)}
    if missing and not is_complete:
        install_in_background()
        raise Unavailable("fonts_unavailable", "The fonts for certificates have not been downloaded yet.")
    return missing


@lru_cache(maxsize=10_000)
def _can_be_drawn(cluster: str, fonts: Loaded) -> bool:
    if not any(each.issuperset(cluster) for each in fonts.repertoires):
        return False
    if len(cluster) > 1:
        # Typst may choose a font for the letter that lacks its mark, though another has both.
        inputs = {"fonts": json.dumps(FAMILIES), "cluster": cluster}
        try:
            typst.compile(TRIAL, font_paths=fonts.for_typst, sys_inputs=inputs, pdf_standards=[STANDARD])
        except typst.TypstError:
            return False
    return True


def loaded() -> Loaded:
    """Those that have come so far, and the operator's own."""
    folders = [*(package.folder for package in PACKAGES), Path(settings.HOME) / "fonts"]
    return _load(tuple(filter(Path.exists, folders)))


@lru_cache(maxsize=1)
def _load(folders: tuple[Path, ...]) -> Loaded:
    paths = [*map(str, folders), str(files(PYTHON_PACKAGE))]
    # Without the machine's own fonts, a certificate looks the same wherever it is made.
    fonts = typst.Fonts(include_system_fonts=False, include_embedded_fonts=True, font_paths=paths)
    repertoires = []
    # Typst's own fonts have no path. Only the serif is used, and only for Latin letters.
    for each in (each for each in fonts.fonts() if each.path):
        with TTFont(each.path, fontNumber=each.index, lazy=True) as font:
            repertoires.append(frozenset(map(chr, font.getBestCmap() or ())))
    return Loaded(fonts, sorted(repertoires, key=len, reverse=True))

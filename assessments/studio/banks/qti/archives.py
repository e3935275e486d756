"""Taking the QTI files out of a ZIP archive, within limits. Nothing is written to disk."""

import io
import posixpath
import zlib
from dataclasses import dataclass, field
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from assessments.studio.banks.qti import trees
from coaching.core.files.decoding import decoded
from coaching.core.files.tables import (
    MAX_BYTES,
    MAX_UNZIPPED_BYTES,
    MEGABYTE,
    check_elements,
    elements_in,
    is_workbook,
    unreadable,
)
from documents.parsing.office.archive import Element

MAX_MEMBERS = 10_000
# An archive of packages is read, and an archive of those is not.
MAX_NESTING = 1
MANIFEST = "imsmanifest.xml"
OFFICE_PARTS = {"[Content_Types].xml", "mimetype"}
XML_ENDINGS, ZIP_ENDINGS = (".xml", ".qti", ".dat"), (".zip", ".imscc")
ZIP_FAULTS = (BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError, OverflowError)


@dataclass
class Package:
    # The root of each QTI file, by its path.
    roots: dict[str, Element] = field(default_factory=dict)
    # Why a file that may hold questions was not read, by its path.
    unread: dict[str, str] = field(default_factory=dict)
    paths: set[str] = field(default_factory=set)
    warnings: list[str] = field(default_factory=list)
    # Counted over nested archives too, so that nesting can't multiply the limits.
    members: int = 0
    size: int = 0
    elements: int = 0


def is_package(data: bytes) -> bool:
    """Whether this is a ZIP archive other than an office file."""
    if not is_workbook(data):
        return False
    try:
        names = set(ZipFile(io.BytesIO(data)).namelist())
    except ZIP_FAULTS:
        # An archive that is cut short has lost its index, but each member still starts with its name.
        return MANIFEST.encode() in data or b".xml.qti" in data
    return MANIFEST in names or not OFFICE_PARTS & names


def unpack(data: bytes) -> Package:
    if len(data) > MAX_BYTES:
        raise unreadable(f"The package is over the limit of {MAX_BYTES // MEGABYTE} MB. Export only the quizzes.")
    package = Package()
    try:
        _add_archive(package, data, "", 0)
    except ZIP_FAULTS as fault:
        raise unreadable("This ZIP archive is damaged or cut short. Export it again.") from fault
    return package


def _add_archive(package: Package, data: bytes, folder: str, nesting: int) -> None:
    archive = ZipFile(io.BytesIO(data))
    _count(package, archive.infolist())
    members = {
        posixpath.normpath(folder + name): member
        for member in archive.infolist()
        if not _is_junk(name := member.filename.replace("\\", "/").lstrip("/"))
    }
    package.paths |= members.keys()
    courses = tuple(path[: -len(MANIFEST)] for path in members if posixpath.basename(path).lower() == MANIFEST)
    for path, member in members.items():
        if path.lower().endswith(XML_ENDINGS):
            _add_file(package, path, _content(archive, member))
        elif not path.lower().endswith(ZIP_ENDINGS):
            continue
        elif path.startswith(courses):
            package.unread[path] = (
                "it is an archive among a package's own files; if it holds questions, import it alone"
            )
        elif nesting == MAX_NESTING:
            raise unreadable(f"{path} is an archive within an archive within an archive. Unzip it, and import that.")
        else:
            _add_archive(package, _content(archive, member), f"{path}/", nesting + 1)


def _count(package: Package, members: list[ZipInfo]) -> None:
    package.members += len(members)
    package.size += sum(member.file_size for member in members)
    if package.members > MAX_MEMBERS:
        raise unreadable(f"The package holds over the limit of {MAX_MEMBERS:,} files. Split it.")
    if package.size > MAX_UNZIPPED_BYTES:
        raise unreadable(f"Unzipped, the package is over the limit of {MAX_UNZIPPED_BYTES // MEGABYTE} MB. Split it.")


def _is_junk(path: str) -> bool:
    return path.endswith("/") or any(part == "__MACOSX" or part.startswith("._") for part in path.split("/"))


def _content(archive: ZipFile, member: ZipInfo) -> bytes:
    if member.flag_bits & 1:
        raise unreadable("The archive has a password. Zip it again without one.")
    # A member may understate its size. zipfile stops in time only with these methods, and if told how much to read.
    if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        raise unreadable("The archive is compressed in an unusual way. Zip it again with the usual settings.")
    with archive.open(member) as stream:
        return stream.read(member.file_size)


def _add_file(package: Package, path: str, data: bytes) -> None:
    package.elements += elements_in(data)
    check_elements(package.elements)
    found = decoded(data)
    if found is None and not path.lower().endswith(".dat"):
        package.unread[path] = "it is not text"
    elif found and trees.is_qti(found.text):
        try:
            package.roots[path] = trees.parse(found.text, path)
            package.warnings += [f"{path}: {found.warning}"] if found.warning else []
        except trees.Damaged as fault:
            package.unread[path] = f"its XML is damaged: {fault}"

"""Parsing under a cap on time and memory, so that no file can take a worker down."""

import json
import re
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

import psutil

from documents.parsing.blocks import Block, PageDone, ParseWarning, Piece, Unreadable, page_list
from documents.parsing.limits import MAX_CHARACTERS, MEGABYTE, check_page_count

PIECES: dict[str, Callable[..., Piece]] = {"Block": Block, "ParseWarning": ParseWarning, "PageDone": PageDone}
# A font's private character beside a figure may be its sign or unit. At the start of a line it is a bullet.
UNKNOWN_SYMBOL = re.compile(r"\d ?[\ue000-\uf8ff\ufffd][^\W\d]{1,2}\b|\w [\ue000-\uf8ff\ufffd] ?\d")
ADVICE = "Split it into smaller files, or export it again."


@dataclass
class Parsed:
    blocks: list[Block] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    page_count: int = 1


def parse(path: Path, seconds: float, megabytes: int, report: Callable[[float], object]) -> Parsed:
    parsed, characters = Parsed(), 0
    for piece in _parse_in_child(path, seconds, megabytes):
        match piece:
            case Block():
                parsed.blocks.append(piece)
                parsed.page_count = max(parsed.page_count, piece.page)
                characters += len(piece.labelled or piece.text)
            case ParseWarning():
                parsed.warnings.append(piece.text)
            case PageDone():
                parsed.page_count = piece.of
                report(piece.page / piece.of)
        if characters > MAX_CHARACTERS:
            raise Unreadable(
                f"This file holds over {MAX_CHARACTERS:,} characters of text, which is the limit. {ADVICE}"
            )
    check_page_count(parsed.page_count)
    if not parsed.blocks:
        raise Unreadable("No text was found in this file. Check that it is the right one.")
    if blank := sorted(set(range(1, parsed.page_count + 1)) - {block.page for block in parsed.blocks}):
        parsed.warnings.append(f"No text was found on {page_list(blank)}.")
    if pages := {block.page for block in parsed.blocks if UNKNOWN_SYMBOL.search(block.text)}:
        parsed.warnings.append(f"Some symbols on {page_list(pages)} can't be read. Check the figures and units there.")
    return parsed


def _parse_in_child(path: Path, seconds: float, megabytes: int) -> Iterator[Piece]:
    command = [sys.executable, "-m", "documents.parsing.child", str(path)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as child:
        breaches: list[str] = []
        threading.Thread(target=_watch, args=(child, seconds, megabytes, breaches), daemon=True).start()
        try:
            for line in child.stdout or ():
                if not line.endswith("\n"):
                    break
                kind, values = json.loads(line)
                if kind == "Unreadable":
                    raise Unreadable(values["cause"])
                yield PIECES[kind](**values)
            if child.wait():
                raise Unreadable(f"{breaches[0] if breaches else 'The reader crashed on this file.'} {ADVICE}")
        finally:
            child.kill()


def _watch(child: "subprocess.Popen[str]", seconds: float, megabytes: int, breaches: list[str]) -> None:
    """Kills the child if it passes the limit on time or memory, and adds the cause to `breaches`.

    Resident memory is watched, since a limit on address space breaks ONNX Runtime and does nothing on macOS.
    """
    deadline = time.monotonic() + seconds
    with suppress(psutil.NoSuchProcess):
        process = psutil.Process(child.pid)
        while child.returncode is None and not breaches:
            if time.monotonic() > deadline:
                breaches.append(f"Reading this file took over {seconds:g} seconds.")
            elif process.memory_info().rss > megabytes * MEGABYTE:
                breaches.append(f"Reading this file took over {megabytes} MB of memory.")
            else:
                time.sleep(0.05)
        child.kill()

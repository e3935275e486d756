"""Run as a module by `make lint`, it refuses the templates' long lines."""

import re
import sys
from pathlib import Path

LONGEST = 120
# One template tag, or one attribute.
UNBREAKABLE = re.compile(r'\{%((?!%\}).)*%\}|[\w-]+="[^"]*">?')

if __name__ == "__main__":
    faults = [
        f"{path}:{number}: longer than {LONGEST} characters"
        for package in ("assessments", "coaching", "documents", "reviews")
        for path in Path(package).rglob("*.html")
        for number, line in enumerate(path.read_text().splitlines(), 1)
        if len(line) > LONGEST and not UNBREAKABLE.fullmatch(line.strip())
    ]
    sys.exit("\n".join(faults) or None)

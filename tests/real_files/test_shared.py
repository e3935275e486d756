"""Other people's files, against what ../shared/files/expected.jsonl says of each."""

import json
import re
import unicodedata
from io import StringIO

from django.core.management import call_command

from assessments import authoring


def test_real_files_are_read_whole(shared, real_caps, read):
    def squeezed(text):
        return re.sub(r"[\s|*_\\-]+", "", unicodedata.normalize("NFKC", text))

    entries = [json.loads(line) for line in (shared / "files/expected.jsonl").read_text().splitlines()]
    missing = []
    for entry in (
        entry for entry in entries if entry.get("expect") in ("text", "no_text_layer") and "questions" not in entry
    ):
        blocks = read((shared / "files" / entry["file"]).read_bytes()).blocks
        for phrase in entry["phrases"] + entry.get("ocr_only", []):
            page = " ".join(
                block.text for block in blocks if phrase.get("page", phrase.get("slide")) in (None, block.page)
            )
            missing += [] if squeezed(phrase["text"]) in squeezed(page) else [(entry["file"], phrase["text"])]
    assert missing == []


def test_real_banks_add_up(shared):
    entries = map(json.loads, (shared / "files/expected.jsonl").read_text().splitlines())
    for entry in (entry for entry in entries if "questions" in entry):
        out, err = StringIO(), StringIO()
        call_command("import", shared / "files" / entry["file"], stdout=out, stderr=err)
        skipped = [line for line in err.getvalue().splitlines() if line.startswith("skipped")]
        assert len(authoring.parse(authoring.load_yaml(out.getvalue())).nodes) + len(skipped) == entry["questions"]

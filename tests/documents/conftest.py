import pytest

from documents.parsing.capped import parse


@pytest.fixture
def read(tmp_path):
    """Parses bytes as the worker does, under a name that says nothing of their format."""

    def parse_bytes(content):
        (tmp_path / "file").write_bytes(content.encode() if isinstance(content, str) else content)
        parsed = parse(tmp_path / "file", 300, 2000, lambda done: None)
        parsed.lines = [block.labelled or block.text for block in parsed.blocks]
        return parsed

    return parse_bytes

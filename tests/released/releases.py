"""The folders that hold what was recorded of each release."""

import hashlib
import json
import re
from pathlib import Path

HERE = Path(__file__).parent
RELEASES = sorted(folder.name for folder in HERE.glob("v[0-9]*"))
_LONGEST_LINE = 480
_EXAMPLE = r"(?s)```python\n.*?```\n"


def read(release, name):
    return json.loads((HERE / release / f"{name}.json").read_text("utf-8"))


def write(release, name, content):
    (HERE / release / f"{name}.json").write_text(_to_json(content) + "\n", "utf-8")


def examples_in(checkout):
    """The Python examples in its manual, as Markdown."""
    pages = (page.read_text("utf-8") for page in sorted(checkout.glob("docs/*.md")))
    return "\n".join(block for page in pages for block in re.findall(_EXAMPLE, page))


def migration_hashes(checkout):
    return {
        file.relative_to(checkout).as_posix(): hashlib.sha256(
            file.read_text("utf-8").encode()  # As text, so that line endings do not count.
        ).hexdigest()
        for file in sorted(checkout.glob("*/migrations/[0-9]*.py"))
    }


def _to_json(value, indent=""):
    """One line for each game or fact."""
    line = json.dumps(value, ensure_ascii=False)
    if not isinstance(value, dict | list) or (indent and len(line) <= _LONGEST_LINE):
        return line
    inner = indent + " "
    if isinstance(value, list):
        items = [_to_json(item, inner) for item in value]
    else:
        items = [f"{_to_json(key)}: {_to_json(item, inner)}" for key, item in value.items()]
    return f"{line[0]}\n{inner}" + f",\n{inner}".join(items) + f"\n{indent}{line[-1]}"

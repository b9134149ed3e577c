"""Asks a running site for all that it stores."""

import json

from tests.released.clients import Person, Program
from tests.released.releases import HERE
from tests.server import run


def answers_of(server, credentials):
    cookies, tokens = credentials["cookies"], credentials["tokens"]
    answers = {
        "people": {name: Person(server.url, jar).answers() for name, jar in cookies.items()},
        "programs": {name: Program(server.url, key).answers() for name, key in tokens.items()},
        "objects": described_by("stored_objects.py", server.folder, **server.variables),
    }
    if link := credentials["links"].get("class"):
        results = Person(server.url, cookies["host"]).get(f"{link}results.csv")
        answers["class results"] = results.content.decode("utf-8-sig").splitlines()
    return answers


def described_by(file, folder, **variables):
    """Call the file's `describe` in a process of the `mastermind` command."""
    description = f"runpy.run_path({str(HERE / file)!r})['describe']()"
    code = f"import json, runpy; print(json.dumps({description}, default=str))"
    done = run(folder, "manage", "shell", "--no-imports", "--command", code, **variables)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)

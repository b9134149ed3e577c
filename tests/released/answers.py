"""Asks a running site for all that it stores."""

import json
import re

from tests.released.clients import Person, Program, find, find_all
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
    if pages := credentials.get("public pages"):
        teacher, links = Person(server.url, cookies["teacher"]), credentials["links"]
        answers["public pages"] = {
            name: _rows_on(Person(server.url).get(address)) for name, address in pages.items()
        }
        answers["gatherings"] = {
            name: teacher.get(f"{links[name]}results.csv").content.decode("utf-8-sig").splitlines()
            for name in ("lobby", "ended lobby", "open puzzle")
        }
        score = find(teacher.get(links["one screen"]), "#heading h1").get_text(" ")
        answers["one screen"] = re.findall(r"\d+", score)
    return answers


def _rows_on(page):
    """The sentences of its rows or, on a worksheet's key, its codes."""
    codes = [code["aria-label"] for code in find_all(page, ".solutions .code")]
    rows = codes or re.findall(r"Guess \d+: [a-z, ]+\. \d black, \d white\.", page.text)
    assert rows, page.url
    return list(dict.fromkeys(rows))


def described_by(file, folder, **variables):
    """Call the file's `describe` in a process of the `mastermind` command."""
    description = f"runpy.run_path({str(HERE / file)!r})['describe']()"
    code = f"import json, runpy; print(json.dumps({description}, default=str))"
    done = run(folder, "manage", "shell", "--no-imports", "--command", code, **variables)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)

"""Runs the real command, and talks to it over HTTP."""

import os
import re
import shutil
import subprocess
import sysconfig
from copy import copy

import requests

from tests.forked import CAN_FORK, Fork

COMMAND = os.environ.get("TEST_COMMAND") or shutil.which(
    "mastermind", path=sysconfig.get_path("scripts")
)


def environment(folder, **variables):
    inherited = {k: v for k, v in os.environ.items() if not k.startswith("DJANGO_")}
    # Otherwise each process compiles the site anew.
    inherited.pop("PYTHONDONTWRITEBYTECODE", None)
    given = inherited | {"MASTERMIND_DATA_DIR": str(folder)} | variables
    return {name: value for name, value in given.items() if value is not None}


def run(folder, *words, stdin="", **variables):
    return subprocess.run(
        [COMMAND, *words],
        env=environment(folder, **variables),
        input=stdin,
        capture_output=True,
        text=True,
        timeout=60,
    )


class Server:
    def __init__(self, folder, *words, **variables):
        # Collecting the static files takes seconds, and few tests load any.
        variables = {"MASTERMIND_COLLECTED_STATIC": "off"} | variables
        self.folder, self.variables = folder, variables
        self.log = folder / "stderr.log"
        words = ["serve", "--port", "0", *words]
        self.process = self._start(words, environment(folder, **variables))
        self.greeting = self.process.stdout.readline()
        address = re.search(r"http://127\.0\.0\.1:\d+", self.greeting)
        assert address, self.log.read_text()
        self.url = address[0]
        self.port = int(self.url.rpartition(":")[2])

    def _start(self, words, variables):
        with self.log.open("a") as log:
            return subprocess.Popen(
                [COMMAND, *words],
                env=variables,
                cwd=self.folder,
                stdout=subprocess.PIPE,
                stderr=log,
                text=True,
                start_new_session=True,
            )

    def new_token(self):
        return Browser(self.url).session.post(f"{self.url}/api/v1/players").json()["token"]

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.process.terminate()
        self.process.communicate(timeout=40)


class QuickServer(Server):
    """For tests that are not about starting or stopping. It has a cheap password hasher."""

    def _start(self, words, variables):
        if not CAN_FORK:
            return super()._start(words, variables)
        return Fork(words, variables, self.folder, self.log)


def _session():
    session = requests.Session()
    session.trust_env = False
    return session


class Browser:
    """A visitor with cookies and no JavaScript."""

    def __init__(self, url, certificate=True):
        self.url = url
        self.session = _session()
        self.session.verify = certificate
        self.get("/")

    def get(self, path, **options):
        return self.session.get(self.url + path, timeout=30, **options)

    def post(self, path, headers=None, **fields):
        fields["csrfmiddlewaretoken"] = self.session.cookies["csrftoken"]
        headers = {"Origin": self.url} | (headers or {})
        return self.session.post(
            self.url + path, fields, headers=headers, allow_redirects=False, timeout=30
        )

    def start(self, **rules):
        return self.post("/games/", **rules).headers["Location"]

    def tab(self):
        """A second tab, whose request has left with the cookies as they are now."""
        tab = copy(self)
        tab.session = _session()
        tab.session.cookies = self.session.cookies.copy()
        return tab

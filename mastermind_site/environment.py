"""Reads the environment's variables, and prepares the data folder."""

import os
import re
import secrets
import tempfile
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from typing import Any
from urllib.parse import SplitResult, urlsplit

import dj_database_url
from platformdirs import user_data_path

SMTP_PORTS = {"smtp": 25, "smtp+starttls": 587, "smtps": 465}
INSTALL_EXTRA = "Install the deploy extra: pip install '.[deploy]', or uv run --extra deploy."

_SQLITE = "django.db.backends.sqlite3"
_SWITCH = {"on": True, "1": True, "true": True, "yes": True}
_SWITCH |= {"off": False, "0": False, "false": False, "no": False}


class SetupError(Exception):
    """The site cannot start. The message is one line, and says what to change."""


def text(name: str) -> str:
    return os.environ.get(name, "").strip()


def switch(name: str, *, default: bool) -> bool:
    value = text(name)
    try:
        return _SWITCH[value.lower()] if value else default
    except KeyError:
        raise SetupError(f"{name} must be on or off, not {value!r}.") from None


def public_url() -> SplitResult | None:
    value = text("MASTERMIND_URL")
    if not value:
        return None
    try:
        url = urlsplit(value.lower().rstrip("/"))
        valid = url.scheme in {"http", "https"} and url.hostname and url.port != 0
    except ValueError:
        valid = False
    if not valid or url.path or url.query or url.fragment or url.username:
        raise SetupError(f"MASTERMIND_URL must look like https://example.org, not {value!r}.")
    return url


def hosts() -> list[str]:
    names = text("MASTERMIND_HOSTS").replace(",", " ").split()
    for name in names:
        if not re.fullmatch(r"[\w.*-]+|\[[\w:.]+\]", name):
            raise SetupError(f"MASTERMIND_HOSTS takes bare host names, not {name!r}.")
    return names


def whole_number(name: str, *, default: int) -> int:
    value = text(name) or str(default)
    if not re.fullmatch("[0-9]{1,3}", value):
        raise SetupError(f"{name} must be a whole number, not {value!r}.")
    return int(value)


def database(folder: Path) -> dict[str, Any]:
    """Return Django's settings for the database. No message shows the URL: it holds a password."""
    config: dict[str, Any] = {"ENGINE": _SQLITE, "NAME": folder / "mastermind.sqlite3"}
    if url := text("DATABASE_URL"):
        try:
            config = dict(dj_database_url.parse(url))
        except ValueError:
            config = {}
    if config.get("ENGINE") == _SQLITE and config["NAME"] != ":memory:":
        options = {
            # SQLite has no row locks. Taking the write lock at BEGIN makes writers queue,
            # where they would otherwise fail with "database is locked".
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
            # On macOS, a plain sync leaves the data in the drive's own cache.
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA fullfsync=ON",
        }
        return config | {
            "ENGINE": "mastermind_site.sqlite",
            "CONN_MAX_AGE": None,
            "OPTIONS": options,
        }
    if config.get("ENGINE") != "django.db.backends.postgresql" or not config["NAME"]:
        raise SetupError("DATABASE_URL must look like postgres://user:password@host:5432/name.")
    if not find_spec("psycopg_pool"):
        raise SetupError(f"DATABASE_URL needs psycopg. {INSTALL_EXTRA}")
    # Short waits: while the database is down players get a prompt 503, and the pool's back-off
    # never grows long enough to keep them out once it is up again.
    pool = {"min_size": 2, "max_size": 8, "timeout": 3, "reconnect_timeout": 3}
    options = {"connect_timeout": 5, **config.get("OPTIONS", {}), "pool": pool}
    return config | {"ENGINE": "mastermind_site.postgresql", "OPTIONS": options}


def smtp_url() -> SplitResult | None:
    if not (value := text("MASTERMIND_SMTP_URL")):
        return None
    with suppress(ValueError):
        url = urlsplit(value)
        if url.scheme in SMTP_PORTS and url.hostname and url.port != 0:
            return url
    raise SetupError("MASTERMIND_SMTP_URL must look like smtp+starttls://user:password@host:587.")


def sender(*, default: str) -> str:
    value = text("MASTERMIND_EMAIL_FROM") or default
    if "@" not in value or "\n" in value:
        raise SetupError(f"MASTERMIND_EMAIL_FROM must be an e-mail address, not {value!r}.")
    return value


def contact_link() -> str:
    value = text("MASTERMIND_CONTACT")
    if not value or re.fullmatch(r"(https?://|mailto:)\S+", value):
        return value
    if re.fullmatch(r"[^\s@:/]+@[^\s@:/]+", value):
        return f"mailto:{value}"
    raise SetupError(f"MASTERMIND_CONTACT must be an e-mail or a web address, not {value!r}.")


def data_dir() -> Path:
    """Return the data folder, created if need be, and known to be writable."""
    chosen = text("MASTERMIND_DATA_DIR") or user_data_path("mastermind", appauthor=False)
    folder = Path(chosen).expanduser().absolute()
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        # Not tempfile, which on Windows tries two billion names in a folder that it may not use.
        (probe := folder / f".probe-{secrets.token_hex(8)}").touch()
        probe.unlink()
    except OSError as error:
        raise SetupError(
            f"cannot write to the data folder {folder} ({error.strerror}). "
            "Set MASTERMIND_DATA_DIR to another folder."
        ) from None
    return folder


def secret_key(folder: Path) -> str:
    """Return the configured key, or else the one kept in the folder, made on first use."""
    if key := text("MASTERMIND_SECRET_KEY"):
        return key
    path = folder / "secret-key"
    try:
        if not path.exists() or not path.read_text().strip():
            # mkstemp gives mode 0600, and the rename means that nobody reads half a key.
            descriptor, draft = tempfile.mkstemp(dir=folder)
            with os.fdopen(descriptor, "w") as file:
                file.write(secrets.token_urlsafe(50))
            Path(draft).replace(path)
        return path.read_text().strip()
    except OSError as error:
        raise SetupError(f"cannot keep the secret key in {path} ({error.strerror}).") from None

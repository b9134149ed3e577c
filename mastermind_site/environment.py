"""Reads the environment's variables, and prepares the data folder."""

import glob
import os
import re
import secrets
import tempfile
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import SplitResult, unquote, urlsplit

import dj_database_url
from platformdirs import user_data_path

INSTALL_EXTRA = "Install the deploy extra: pip install '.[deploy]', or uv run --extra deploy."

_SMTP_PORTS = {"smtp": 25, "smtp+starttls": 587, "smtps": 465}
_SQLITE = "django.db.backends.sqlite3"
_PRAGMAS = [
    # WAL is not used, since SQLite before 3.51.3 can lose a commit that meets a checkpoint.
    "journal_mode=TRUNCATE",
    "synchronous=FULL",
    # On macOS, a plain sync leaves the data in the drive's own cache.
    "fullfsync=ON",
]
_OWNER_ONLY = 0o600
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


def origin(name: str, *, example: str) -> SplitResult | None:
    """Read the address of a whole site: a scheme, a host, and perhaps a port."""
    value = text(name)
    if not value:
        return None
    try:
        url = urlsplit(value.lower().rstrip("/"))
        valid = url.scheme in {"http", "https"} and url.hostname and url.port != 0
    except ValueError:
        valid = False
    if not valid or url.path or url.query or url.fragment or url.username:
        raise SetupError(f"{name} must look like {example}, not {value!r}.")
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
        _keep_database_private(Path(config["NAME"]))
        options = {
            # SQLite has no row locks. Taking the write lock at BEGIN makes writers queue,
            # where they would otherwise fail with "database is locked".
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
            "init_command": "; ".join(f"PRAGMA {each}" for each in _PRAGMAS),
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


def _keep_database_private(file: Path) -> None:
    """It holds session keys and codes. SQLite gives its side files the mode of the database."""
    try:
        if not file.exists():
            file.touch(mode=_OWNER_ONLY)
        for pattern in (f"{glob.escape(file.name)}*", "before-*.sqlite3*"):
            for each in file.parent.glob(pattern):
                _keep_private(each)
    except OSError as error:
        raise SetupError(f"cannot keep {error.filename} private ({error.strerror}).") from None


def _keep_private(file: Path) -> None:
    with suppress(FileNotFoundError):  # A running site removes its side files as it goes.
        if file.stat().st_mode & 0o077:
            file.chmod(_OWNER_ONLY)


class MailServer(NamedTuple):
    host: str
    port: int
    user: str
    password: str
    use_tls: bool
    use_ssl: bool


def mail_server() -> MailServer | None:
    if not (value := text("MASTERMIND_SMTP_URL")):
        return None
    try:
        url = urlsplit(value)
        valid = url.scheme in _SMTP_PORTS and url.hostname and url.port != 0
    except ValueError:
        valid = False
    if not valid:
        example = "smtp+starttls://user:password@host:587"
        raise SetupError(f"MASTERMIND_SMTP_URL must look like {example}.")
    user, password = unquote(url.username or ""), unquote(url.password or "")
    if not (user + password).isascii():  # Python's smtplib cannot send any other.
        raise SetupError("The user and the password in MASTERMIND_SMTP_URL must be plain ASCII.")
    # A password never leaves this machine unencrypted, whatever the scheme.
    needs_tls = bool(password) and url.hostname not in {"localhost", "127.0.0.1", "::1"}
    return MailServer(
        host=str(url.hostname),
        port=url.port or _SMTP_PORTS[url.scheme],
        user=user,
        password=password,
        use_tls=url.scheme == "smtp+starttls" or (url.scheme == "smtp" and needs_tls),
        use_ssl=url.scheme == "smtps",
    )


def sender(*, default: str) -> str:
    from django.core.mail.message import sanitize_address  # The terminal game loads no Django.

    value = text("MASTERMIND_EMAIL_FROM") or default
    with suppress(ValueError):
        if "@" in sanitize_address(value, "utf-8"):
            return value
    raise SetupError(f"MASTERMIND_EMAIL_FROM must be an e-mail address, not {value!r}.")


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
        # On Windows, tempfile would try two billion names in a folder that it may not use.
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
        _keep_private(path)
        return path.read_text().strip()
    except OSError as error:
        raise SetupError(f"cannot keep the secret key in {path} ({error.strerror}).") from None

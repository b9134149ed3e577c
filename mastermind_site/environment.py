"""Reads the MASTERMIND_* variables, and prepares the data folder."""

import os
import secrets
import tempfile
from pathlib import Path
from urllib.parse import SplitResult, urlsplit

from platformdirs import user_data_path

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


def data_dir() -> Path:
    """Return the data folder, created if need be, and known to be writable."""
    chosen = text("MASTERMIND_DATA_DIR") or user_data_path("mastermind", appauthor=False)
    folder = Path(chosen).expanduser().absolute()
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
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

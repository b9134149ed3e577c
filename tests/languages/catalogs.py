"""The catalogs as they are committed, and a made-up one."""

import re
from pathlib import Path
from string import ascii_letters

import polib
from django.conf import settings
from django.utils.translation import to_locale

FOLDER = Path(settings.LOCALE_PATHS[0])
LANGUAGES = [code for code, _ in settings.LANGUAGES if code != "en"]
PLACEHOLDER = re.compile(r"%(?:\(\w+\))?[sd%]")
TAG = re.compile(r"<[^>]+>")

_KEPT = re.compile(f"({PLACEHOLDER.pattern}|{TAG.pattern})")
_CYRILLIC = str.maketrans(ascii_letters, "".join(map(chr, range(0x430, 0x430 + 26))) * 2)


def path_of(language, folder=FOLDER):
    return folder / to_locale(language) / "LC_MESSAGES" / "django.po"


def catalog(language, folder=FOLDER):
    return polib.pofile(path_of(language, folder))


def write_pseudo_catalog(folder):
    """Our messages in Cyrillic letters. It goes by "ru", so Django's own come in Russian."""
    messages = catalog("de")
    for entry in messages:
        entry.msgstr = _in_cyrillic_letters(entry.msgid)
        entry.msgstr_plural = {
            n: _in_cyrillic_letters(entry.msgid_plural) for n in entry.msgstr_plural
        }
    (path := path_of("ru", folder)).parent.mkdir(parents=True)
    messages.save_as_mofile(path.with_suffix(".mo"))


def _in_cyrillic_letters(message):
    parts = _KEPT.split(message)
    return "".join(part if n % 2 else part.translate(_CYRILLIC) for n, part in enumerate(parts))

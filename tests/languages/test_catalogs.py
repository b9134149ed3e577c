import os
import shutil
import subprocess
import sys

import polib
import pytest
from django.core.exceptions import ValidationError
from django.utils.translation import gettext, override

from accounts.models import User
from tests.languages.catalogs import FOLDER, LANGUAGES, PLACEHOLDER, TAG, catalog, path_of

each_language = pytest.mark.parametrize("language", LANGUAGES)


def forms_of(entry):
    return list(entry.msgstr_plural.values()) or [entry.msgstr]


def contents(messages):
    return {(e.msgctxt or "", e.msgid, e.msgid_plural): forms_of(e) for e in messages}


@pytest.fixture(scope="module")
def marked(tmp_path_factory, pytestconfig):
    """The messages in the source today, as the documented command finds them in a copy."""
    if not shutil.which("xgettext"):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("needs GNU gettext")
    copy, root = tmp_path_factory.mktemp("source"), pytestconfig.rootpath
    for name in ("accounts", "games", "mastermind_site", "templates"):
        shutil.copytree(root / name, copy / name, ignore=shutil.ignore_patterns("*.pyc", "*.json"))
    shutil.copy(root / "manage.py", copy)
    environment = os.environ | {"MASTERMIND_DATA_DIR": str(copy / "data")}
    environment.pop("DJANGO_SETTINGS_MODULE", None)
    command = [sys.executable, "manage.py", "makemessages", "--locale", "de"]
    subprocess.run(command, cwd=copy, env=environment, check=True, capture_output=True)
    return contents(catalog("de", copy / FOLDER.relative_to(root))).keys()


def test_no_message_is_missing_or_stale(marked):
    for language in LANGUAGES:
        assert contents(catalog(language)).keys() == marked, language


@each_language
def test_every_message_is_translated_and_none_is_fuzzy(language):
    assert [entry.msgid for entry in catalog(language) if not entry.translated()] == []


@each_language
def test_the_compiled_catalog_is_up_to_date(language):
    compiled = polib.mofile(str(path_of(language).with_suffix(".mo")))
    assert contents(compiled) == contents(catalog(language))


@each_language
def test_placeholders_and_tags_match(language):
    messages = catalog(language)
    for entry in messages:
        english = entry.msgid_plural or entry.msgid
        if entry.msgid_plural:
            assert f"nplurals={len(forms_of(entry))};" in messages.metadata["Plural-Forms"]
        for number, form in enumerate(forms_of(entry)):
            wanted, given = (set(PLACEHOLDER.findall(each)) for each in (english, form))
            if number == 0 and len(forms_of(entry)) == 2:  # As "one mark", it may name no count.
                wanted = wanted & (given | set(PLACEHOLDER.findall(entry.msgid)))
            # Arabic says none, one and two with the noun alone.
            may_omit = language == "ar" and bool(entry.msgid_plural) and number < 3
            assert given <= wanted, form
            assert len(wanted - given) <= may_omit, form
            assert sorted(TAG.findall(form)) == sorted(TAG.findall(english)), form
            # A template writes a translation out as it is, also inside an attribute.
            assert not set(TAG.sub("", form)) & set("\"'<>&"), form


@each_language
@pytest.mark.parametrize("label", ["Guest %(name)s", "A former player"])
def test_no_account_can_have_the_name_of_a_guest(language, label):
    with override(language), pytest.raises(ValidationError):
        User._meta.get_field("username").run_validators(gettext(label) % {"name": "Ada"})

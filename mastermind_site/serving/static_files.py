"""Static files as served to the public: minified, compressed, and named by their content."""

import hashlib
import re
from collections.abc import Callable
from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles.finders import get_finders
from django.core.files.base import ContentFile, File
from django.core.management import call_command
from rjsmin import jsmin
from whitenoise.storage import CompressedManifestStaticFilesStorage

# Megabytes that come with our libraries, and that no page loads.
_UNUSED = ["redoc.*", "htm*x-4.*"]


def _cssmin(styles: bytes) -> bytes:
    # Not rcssmin, which inside @layer turns the selector `a :is(b)` into `a:is(b)`.
    spaced = b" ".join(re.sub(rb"(?s)/\*.*?\*/", b"", styles).split())
    return re.sub(rb" ?([{};]) ?|([:,]) ", rb"\1\2", spaced)


# By folder, so that only our own files are changed.
_MINIFIERS: dict[str, Callable[[bytes], bytes]] = {"css": _cssmin, "js": jsmin}


class FingerprintedStorage(CompressedManifestStaticFilesStorage):
    # Django's own support for imports trips over the bare module names in htmx's extensions.
    patterns = (
        *CompressedManifestStaticFilesStorage.patterns,
        ("*.js", [(r'(?P<matched>from "(?P<url>\.\.?/[\w/-]+\.js)")', 'from "%(url)s"')]),
    )

    def _save(self, name: str, content: "File[bytes]") -> str:
        if minify := _MINIFIERS.get(Path(name).parts[0]):
            content = ContentFile(minify(b"".join(content.chunks())))
        return str(super()._save(name, content))  # type: ignore[misc]


def collect() -> None:
    """Collect the static files, unless they are as they were last time: it takes seconds."""
    stamp = Path(settings.STATIC_ROOT) / ".sources"
    digest = _digest_of_sources()
    if not stamp.exists() or stamp.read_text() != digest:
        # Clear first: collectstatic trusts modification times, which an install does not keep.
        call_command(
            "collectstatic", interactive=False, clear=True, ignore_patterns=_UNUSED, verbosity=0
        )
        stamp.write_text(digest)


def _digest_of_sources() -> str:
    digest = hashlib.sha256()
    for finder in get_finders():
        for name, storage in sorted(finder.list(_UNUSED), key=lambda found: found[0]):
            digest.update(name.encode() + Path(storage.path(name)).read_bytes())
    return digest.hexdigest()

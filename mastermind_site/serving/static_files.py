"""Static files as served to the public: compressed, and named by their content."""

from django.core.management import call_command
from whitenoise.storage import CompressedManifestStaticFilesStorage

# These are megabytes that come with our libraries, and that no page loads.
_UNUSED = ["redoc.*", "htm*x-4.*"]


class FingerprintedStorage(CompressedManifestStaticFilesStorage):
    # Django's own support for imports trips over the bare module names in htmx's extensions.
    patterns = (
        *CompressedManifestStaticFilesStorage.patterns,
        ("*.js", [(r'(?P<matched>from "(?P<url>\.\.?/[\w/-]+\.js)")', 'from "%(url)s"')]),
    )


def collect() -> None:
    # The folder is cleared, since collectstatic trusts modification times and an install does
    # not keep them.
    call_command(
        "collectstatic", interactive=False, clear=True, ignore_patterns=_UNUSED, verbosity=0
    )

from django.core.management.base import CommandParser
from django.core.management.commands import makemessages


class Command(makemessages.Command):
    """Django's command with our options, so that everyone writes the catalogs the same way."""

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        parser.set_defaults(
            extensions=["html", "txt", "py", "webmanifest"],
            ignore_patterns=["tests"],
            add_location="file",
            no_wrap=True,
            no_obsolete=True,
        )

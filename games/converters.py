"""Parts of addresses."""

from datetime import date

from django.urls.converters import UUIDConverter


class DateConverter:
    regex = "[0-9]{4}-[0-9]{2}-[0-9]{2}"

    def to_python(self, value: str) -> date:
        return date.fromisoformat(value)

    def to_url(self, value: date) -> str:
        return str(value)


class GameIdConverter(UUIDConverter):
    """A game's id, in either letter case, since some programs write UUIDs in capitals."""

    regex = UUIDConverter.regex.replace("a-f", "a-fA-F")


class TokenConverter:
    """A link's token, in either letter case, since people retype links."""

    regex = "[a-zA-Z0-9]+"

    def to_python(self, value: str) -> str:
        return value.lower()

    def to_url(self, value: str) -> str:
        return value

"""Parts of addresses. Ids and tokens work in either letter case, since people retype links."""

from datetime import date

from django.urls.converters import StringConverter, UUIDConverter


class DateConverter:
    regex = "[0-9]{4}-[0-9]{2}-[0-9]{2}"
    to_python, to_url = staticmethod(date.fromisoformat), staticmethod(str)


class GameIdConverter(UUIDConverter):
    regex = UUIDConverter.regex.replace("a-f", "a-fA-F")


class TokenConverter(StringConverter):
    regex = "[a-zA-Z0-9]+"

    def to_python(self, value: str) -> str:
        return value.lower()

"""Which language a request is answered in."""

from django.conf import settings
from django.http import HttpRequest, HttpResponseBase
from django.middleware import locale
from django.utils import translation

# Programs read the API, and the admin's own words are not translated.
_ALWAYS_ENGLISH = "/api/", "/admin/"


class LocaleMiddleware(locale.LocaleMiddleware):
    def process_request(self, request: HttpRequest) -> None:
        if request.path.startswith(_ALWAYS_ENGLISH):
            translation.activate(settings.LANGUAGE_CODE)
        elif (language := request.headers.get("Page-Language", "")) in dict(settings.LANGUAGES):
            # A part of a page keeps that page's language, even if another tab has switched.
            translation.activate(language)
        else:
            super().process_request(request)

    def process_response(
        self, request: HttpRequest, response: HttpResponseBase
    ) -> HttpResponseBase:
        response = super().process_response(request, response)
        # What the thread does next, such as streaming an export, is in English again.
        translation.deactivate()
        return response

from django.http import HttpRequest, HttpResponse
from django.urls import re_path

from games.web.refusals import mistyped_link


def _mistyped(request: HttpRequest) -> HttpResponse:
    raise mistyped_link()


# This matches what is left of a shared link that lost or gained characters on its way.
urlpatterns = [re_path(r"^(?:challenges|matches)/(?![a-zA-Z0-9]+$).+", _mistyped)]

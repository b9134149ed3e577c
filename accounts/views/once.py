from functools import partial
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.views.generic.edit import FormMixin

from games.web.idempotency import act_once


class ActsOnce(FormMixin[Any]):
    """A valid form has its effect once. Its route must be `repeatable`.

    The form does its slow work, such as hashing a password, while it is validated.
    """

    request: HttpRequest

    def form_valid(self, form: Any) -> HttpResponse:
        return act_once(self.request, partial(self.act, form))

    def act(self, form: Any) -> HttpResponse:
        return super().form_valid(form)

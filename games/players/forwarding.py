"""The address of a row that a log-in replaced leads to the row in its place."""

from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import redirect
from django_htmx.http import HttpResponseClientRedirect

from games.players.visitors import Request


def forward(request: Request) -> HttpResponse | None:
    about = request.resolver_match.kwargs.values() if request.resolver_match else ()
    ids = [each for each in about if isinstance(each, UUID)]
    if not (forwarding := request.player.forwardings.filter(former__in=ids).first()):
        return None
    above, _, _ = request.path.lower().partition(str(forwarding.former))
    address = f"{above}{forwarding.successor}/"
    return HttpResponseClientRedirect(address) if request.htmx else redirect(address)

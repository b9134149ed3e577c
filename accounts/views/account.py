"""What a logged-in user can do with their account."""

from typing import Any

from django.contrib import messages
from django.contrib.auth import logout
from django.contrib.auth import views as auth
from django.contrib.auth.decorators import login_required
from django.contrib.auth.mixins import LoginRequiredMixin
from django.contrib.messages.views import SuccessMessageMixin
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse, reverse_lazy
from django.utils.decorators import method_decorator
from django.utils.text import format_lazy
from django.utils.translation import gettext, gettext_lazy
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_POST, require_safe
from django.views.generic import FormView

from accounts.forms import DeleteForm, EmailForm, PasswordForm
from accounts.views.once import ActsOnce
from games.players import tokens
from games.players.models import Player, Token
from games.players.tokens import issue_token
from games.players.visitors import Request, ensure_player
from games.web import rate_limits
from games.web.idempotency import act_once, repeatable

# The address of a posted form has no page to come back to, so come back to the account's.
_login_required_to_post = login_required(
    login_url=format_lazy("{}?next={}", *map(reverse_lazy, ["accounts:login", "accounts:account"])),
    redirect_field_name=None,
)


@require_safe
@login_required
def show(request: Request) -> HttpResponse:
    return _show(request, request.player)


@repeatable
@require_POST
@_login_required_to_post
def make_token(request: HttpRequest) -> HttpResponse:
    def make() -> HttpResponse:
        # Only this response shows the token. A redirect would have to keep it in the session.
        player = ensure_player(request)
        response = _show(request, player, new_token=issue_token(player=player))
        response["Content-Location"] = reverse("accounts:account")
        return response

    return act_once(request, make)


@repeatable
@require_POST
@_login_required_to_post
def revoke_token(request: HttpRequest) -> HttpResponse:
    def revoke() -> HttpResponse:
        tokens.revoke_token(player=ensure_player(request))
        messages.success(request, gettext("Your token is revoked."))
        return redirect("accounts:account")

    return act_once(request, revoke)


def _show(request: HttpRequest, player: Player, new_token: str = "") -> HttpResponse:
    token = Token.objects.filter(player=player).first()
    context = {"token": token, "new_token": new_token, "own_address": reverse("accounts:account")}
    return render(request, "accounts/account.html", context)


@method_decorator(sensitive_post_parameters(), name="dispatch")
class _WithPassword(LoginRequiredMixin, ActsOnce, SuccessMessageMixin[Any], FormView[Any]):
    """A change that asks for the password, so that a borrowed browser cannot make it."""

    success_url = reverse_lazy("accounts:account")

    def post(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        rate_limits.ACCOUNT_CHANGES.spend_for(str(request.user.pk))
        return super().post(request, *args, **kwargs)

    def get_form_kwargs(self) -> dict[str, Any]:
        return super().get_form_kwargs() | {"user": self.request.user}


class ChangePassword(_WithPassword, auth.PasswordChangeView):
    form_class = PasswordForm
    template_name = "accounts/password.html"
    success_message = gettext_lazy("Your password is changed.")


class ChangeEmail(_WithPassword):
    form_class = EmailForm
    template_name = "accounts/email.html"
    success_message = gettext_lazy("Your e-mail address is saved.")

    def act(self, form: EmailForm) -> HttpResponse:
        form.user.email = form.cleaned_data["email"]
        form.user.save(update_fields=["email"])
        return super().act(form)


class Delete(_WithPassword):
    form_class = DeleteForm
    template_name = "accounts/delete.html"
    success_url = reverse_lazy("games:home")
    success_message = gettext_lazy("Your account is deleted.")

    def act(self, form: DeleteForm) -> HttpResponse:
        # The log-out comes first, or it could wipe out a guest whom another tab has just put
        # in the same session.
        logout(self.request)
        form.user.delete()
        return super().act(form)

"""Signing up, the account page, and the record."""

from django.contrib import messages
from django.contrib.auth import login
from django.contrib.auth import views as auth
from django.contrib.auth.decorators import login_required
from django.contrib.messages.views import SuccessMessageMixin
from django.core.paginator import Paginator
from django.db import IntegrityError, transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse_lazy
from django.utils.decorators import method_decorator
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_POST, require_safe
from django.views.generic import FormView

from games import services
from games.models import Game, Token
from games.presenters import present_all
from games.visitors import ensure_player, find_player

from .forms import PasswordForm, SignUpForm
from .models import NAME_TAKEN
from .records import daily_record_of, maker_score_of, match_score_of, record_of

_GAMES_A_PAGE = 20


@method_decorator([sensitive_post_parameters(), never_cache], name="dispatch")
class SignUp(auth.RedirectURLMixin, FormView[SignUpForm]):
    form_class = SignUpForm
    template_name = "accounts/signup.html"
    next_page = "accounts:record"

    def form_valid(self, form: SignUpForm) -> HttpResponse:
        # Hashing the password is slow, so it comes before the transaction takes its lock.
        user = form.save(commit=False)
        try:
            with transaction.atomic():
                user.save()
        except IntegrityError:  # Someone took the name since the form checked it.
            form.add_error("username", NAME_TAKEN)
            return self.form_invalid(form)
        login(self.request, user)
        messages.success(self.request, f"Welcome, {user.username}. Your games are saved here.")
        return redirect(self.get_success_url())


class ChangePassword(SuccessMessageMixin[PasswordForm], auth.PasswordChangeView):
    form_class = PasswordForm
    template_name = "accounts/password.html"
    success_url = reverse_lazy("accounts:account")
    success_message = "Your password is changed."


@never_cache
@require_safe
@login_required
def account(request: HttpRequest) -> HttpResponse:
    return _show_account(request)


@never_cache
@require_POST
@login_required
def make_token(request: HttpRequest) -> HttpResponse:
    # Shown in this answer alone: a redirect would have to keep it in the session.
    return _show_account(request, new_token=services.issue_token(player=ensure_player(request)))


@require_POST
@login_required
def revoke_token(request: HttpRequest) -> HttpResponse:
    services.revoke_token(player=ensure_player(request))
    messages.success(request, "Your token is revoked.")
    return redirect("accounts:account")


def _show_account(request: HttpRequest, new_token: str = "") -> HttpResponse:
    token = Token.objects.filter(player=find_player(request)).first()
    return render(request, "accounts/account.html", {"token": token, "new_token": new_token})


@never_cache
@require_safe
def record(request: HttpRequest) -> HttpResponse:
    player = find_player(request)
    games = Game.objects.seating(player).order_by("-created", "-pk")
    only_unfinished = request.GET.get("show") == "unfinished"
    listed = (games.awaiting(player) if only_unfinished else games).for_display()
    page = Paginator(listed, _GAMES_A_PAGE).get_page(request.GET.get("page"))
    context = {
        "record": record_of(player),
        "as_maker": maker_score_of(player),
        "in_matches": match_score_of(player),
        "dailies": daily_record_of(player),
        "unfinished": games.awaiting(player).count(),
        "only_unfinished": only_unfinished,
        "page": page,
        "history": present_all(page, player),
    }
    return render(request, "accounts/record.html", context)

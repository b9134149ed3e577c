"""The ways into an account: signing up, logging in, and resetting a forgotten password."""

import logging
from http import HTTPStatus
from typing import Any

from django.conf import settings
from django.contrib import messages
from django.contrib.auth import login
from django.contrib.auth import views as auth
from django.contrib.messages.views import SuccessMessageMixin
from django.db import IntegrityError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse_lazy
from django.utils.decorators import method_decorator
from django.utils.translation import gettext, gettext_lazy
from django.views.decorators.debug import sensitive_post_parameters
from django.views.generic import FormView

from accounts.forms import LogInForm, NewPasswordForm, ResetForm, SignUpForm
from accounts.mail import AddressRefused, check_can_send
from accounts.models import NAME_TAKEN
from accounts.views.once import ActsOnce
from games.players.visitors import HOLDS_CARD
from games.web import rate_limits

_logger = logging.getLogger(__name__)


@method_decorator(sensitive_post_parameters(), name="dispatch")
class SignUp(ActsOnce, auth.RedirectURLMixin, FormView[SignUpForm]):
    form_class = SignUpForm
    template_name = "accounts/signup.html"
    next_page = "accounts:record"

    def post(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        rate_limits.SIGN_UPS.spend(request)
        return super().post(request, *args, **kwargs)

    def form_valid(self, form: SignUpForm) -> HttpResponse:
        try:
            return super().form_valid(form)
        except IntegrityError:  # Someone took the name since the form checked it.
            form.add_error("username", NAME_TAKEN)
            return self.form_invalid(form)

    def act(self, form: SignUpForm) -> HttpResponse:
        if self.request.session.get(HOLDS_CARD):
            welcome = gettext("Welcome! Your earlier games stay with your card.")
        else:
            welcome = gettext("Welcome! Your games are saved here.")
        login(self.request, form.save(), backend="accounts.backends.PlayerBackend")
        messages.success(self.request, welcome)
        return super().act(form)


class LogIn(ActsOnce, auth.LoginView):
    form_class = LogInForm
    template_name = "accounts/login.html"


class AskForReset(ActsOnce, SuccessMessageMixin[ResetForm], auth.PasswordResetView):
    form_class = ResetForm
    template_name = "accounts/reset.html"
    subject_template_name = "accounts/reset_subject.txt"
    email_template_name = "accounts/reset_email.txt"
    success_url = reverse_lazy("accounts:login")
    success_message = gettext_lazy(
        "If an account has that address, a link is on its way, and lasts an hour. "
        "If none arrives, ask this site’s admin."
    )

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        if not settings.SENDS_EMAIL:
            return render(request, "accounts/reset_by_admin.html")
        if request.method == "POST":
            rate_limits.RESETS.spend(request)
        self.extra_email_context = {"public_url": settings.PUBLIC_URL}
        return super().dispatch(request, *args, **kwargs)

    def form_valid(self, form: ResetForm) -> HttpResponse:
        try:
            # Every address is tried, so that the response does not tell which have an account.
            check_can_send(to=form.cleaned_data["email"])
        except AddressRefused as error:
            _logger.warning("The mail server refused the sender or the recipient: %s", error)
            reason = gettext(
                "The mail server would not take a message to that address. "
                "Check the address, or ask this site’s admin."
            )
            return self._refuse(form, reason, HTTPStatus.UNPROCESSABLE_ENTITY)
        except OSError:
            _logger.exception("Failed to send mail: the mail server is down, or refused")
            reason = gettext("This site cannot send mail just now. Try again later.")
            return self._refuse(form, reason, HTTPStatus.SERVICE_UNAVAILABLE)
        rate_limits.RESETS_TO_ONE_INBOX.spend_for(form.cleaned_data["email"].casefold())
        return super().form_valid(form)

    def _refuse(self, form: ResetForm, reason: str, status: int) -> HttpResponse:
        form.add_error(None, reason)
        return self.render_to_response(self.get_context_data(form=form), status=status)


class Reset(ActsOnce, SuccessMessageMixin[NewPasswordForm], auth.PasswordResetConfirmView):
    form_class = NewPasswordForm
    template_name = "accounts/reset_confirm.html"
    success_url = reverse_lazy("accounts:login")
    success_message = gettext_lazy("Your password is changed. Log in with the new one.")

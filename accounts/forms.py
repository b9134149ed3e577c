from functools import partial
from typing import Any

from django import forms
from django.contrib.auth import forms as auth
from django.db import transaction
from django.utils.translation import gettext, gettext_lazy, ngettext_lazy

from games.web.concurrency import slow_step

from .models import LAST_ADMIN, User

# Django's own catalogs lack this message in Arabic and Chinese. Marking it here puts it in ours.
ngettext_lazy(
    "This password is too short. It must contain at least %d character.",
    "This password is too short. It must contain at least %d characters.",
)


def _email_field() -> forms.EmailField:
    return forms.EmailField(
        label=gettext_lazy("E-mail address (optional)"),
        help_text=gettext_lazy("Used only to reset a forgotten password."),
        required=False,
        max_length=254,
        widget=forms.EmailInput({"autocomplete": "email"}),
    )


class _TwoPasswords(auth.SetPasswordMixin):  # type: ignore[type-arg]
    fields: dict[str, forms.Field]
    errors: Any
    cleaned_data: dict[str, Any]
    again_label = gettext_lazy("Password again")

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        first, again = (field for name, field in self.fields.items() if name[-1] in "12")
        first.help_text = gettext("At least 8 characters, and not a common password.")
        again.label, again.help_text = self.again_label, ""

    def validate_password_for_user(
        self, user: User, password_field_name: str = "password2"
    ) -> None:
        # "Too short" belongs under the password, where Django puts it under the confirmation.
        field = password_field_name.replace("2", "1")
        super().validate_password_for_user(user, field)
        # Hashing is slow, so it is done here and not in the transaction that saves the user.
        if not self.errors:
            user.set_password(self.cleaned_data[field])

    def set_password_and_save(self, user: User, *args: Any, commit: bool = True) -> User:
        if commit:
            user.save()
        return user


class SignUpForm(_TwoPasswords, auth.BaseUserCreationForm[User]):
    email = _email_field()

    field_order = ["username", "password1", "password2"]

    class Meta:
        model = User
        fields = ["username", "email"]
        field_classes = {"username": auth.UsernameField}
        help_texts = {"username": gettext_lazy("Letters, digits and @ . + - _ only.")}


class LogInForm(auth.AuthenticationForm):
    error_messages = {
        **auth.AuthenticationForm.error_messages,
        "invalid_login": gettext_lazy("That username and password do not match an account."),
    }


class ResetForm(auth.PasswordResetForm):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["email"].label = gettext("E-mail address")

    def send_mail(self, *args: Any, **kwargs: Any) -> None:
        transaction.on_commit(partial(self._send_mail, *args, **kwargs))

    def _send_mail(self, *args: Any, **kwargs: Any) -> None:
        with slow_step():
            super().send_mail(*args, **kwargs)


class NewPasswordForm(_TwoPasswords, auth.SetPasswordForm):  # type: ignore[type-arg]
    again_label = gettext_lazy("New password again")


class PasswordForm(NewPasswordForm, auth.PasswordChangeForm):
    field_order = auth.PasswordChangeForm.field_order


class ConfirmForm(forms.Form):
    password = forms.CharField(
        label=gettext_lazy("Your password"),
        strip=False,
        widget=forms.PasswordInput({"autocomplete": "current-password"}),
    )

    def __init__(self, user: User, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.user = user

    def clean_password(self) -> None:
        if not self.user.check_password(self.cleaned_data["password"]):
            raise forms.ValidationError(gettext("That is not your password."))


class DeleteForm(ConfirmForm):
    def clean(self) -> None:
        if User.objects.are_all_the_admins([self.user]):
            raise forms.ValidationError(LAST_ADMIN)


class EmailForm(ConfirmForm):
    email = _email_field()

    field_order = ["email"]

    def __init__(self, user: User, **kwargs: Any) -> None:
        super().__init__(user, **kwargs | {"initial": {"email": user.email}})

from typing import Any

from django import forms
from django.contrib.auth import forms as auth

from .models import User

_PASSWORD_HELP = "At least 8 characters, and not a common password."


def _email_field() -> forms.EmailField:
    return forms.EmailField(
        label="E-mail address (optional)",
        help_text="Used only to reset a forgotten password.",
        required=False,
        max_length=254,
        widget=forms.EmailInput({"autocomplete": "email"}),
    )


class _ErrorsUnderThePassword(auth.SetPasswordMixin):  # type: ignore[type-arg]
    def validate_password_for_user(
        self, user: User, password_field_name: str = "password2"
    ) -> None:
        # "Too short" belongs under the password, where Django puts it under the confirmation.
        super().validate_password_for_user(user, password_field_name.replace("2", "1"))


class SignUpForm(_ErrorsUnderThePassword, auth.BaseUserCreationForm[User]):
    email = _email_field()

    field_order = ["username", "password1", "password2"]

    class Meta:
        model = User
        fields = ["username", "email"]
        field_classes = {"username": auth.UsernameField}
        help_texts = {"username": "Letters, digits and @ . + - _ only."}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["password1"].help_text = _PASSWORD_HELP
        self.fields["password2"].help_text = ""
        self.fields["password2"].label = "Password again"


class LogInForm(auth.AuthenticationForm):
    error_messages = {
        **auth.AuthenticationForm.error_messages,
        "invalid_login": "That username and password do not match an account.",
    }


class ResetForm(auth.PasswordResetForm):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["email"].label = "E-mail address"


class NewPasswordForm(_ErrorsUnderThePassword, auth.SetPasswordForm):  # type: ignore[type-arg]
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["new_password1"].help_text = _PASSWORD_HELP
        self.fields["new_password2"].help_text = ""
        self.fields["new_password2"].label = "New password again"


class PasswordForm(NewPasswordForm, auth.PasswordChangeForm):
    field_order = auth.PasswordChangeForm.field_order


class ConfirmForm(forms.Form):
    password = forms.CharField(
        label="Your password",
        strip=False,
        widget=forms.PasswordInput({"autocomplete": "current-password"}),
    )

    def __init__(self, user: User, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.user = user

    def clean_password(self) -> None:
        if not self.user.check_password(self.cleaned_data["password"]):
            raise forms.ValidationError("That is not your password.")


class EmailForm(ConfirmForm):
    email = _email_field()

    field_order = ["email"]

    def __init__(self, user: User, **kwargs: Any) -> None:
        super().__init__(user, **kwargs | {"initial": {"email": user.email}})

from typing import Any

from django.contrib.auth import forms as auth

from .models import User

_PASSWORD_HELP = "At least 8 characters, and not a common password."


class SignUpForm(auth.BaseUserCreationForm[User]):
    class Meta:
        model = User
        fields = ["username"]
        field_classes = {"username": auth.UsernameField}
        help_texts = {"username": "Letters, digits and @ . + - _ only."}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["password1"].help_text = _PASSWORD_HELP
        self.fields["password2"].help_text = ""
        self.fields["password2"].label = "Password again"

    def validate_password_for_user(self, user: User, password_field_name: str = "") -> None:
        # "Too short" belongs under the password, not under its confirmation.
        super().validate_password_for_user(user, "password1")  # type: ignore[misc]


class LogInForm(auth.AuthenticationForm):
    error_messages = {
        **auth.AuthenticationForm.error_messages,
        "invalid_login": "That username and password do not match an account.",
    }


class PasswordForm(auth.PasswordChangeForm):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["new_password1"].help_text = _PASSWORD_HELP
        self.fields["new_password2"].help_text = ""
        self.fields["new_password2"].label = "New password again"

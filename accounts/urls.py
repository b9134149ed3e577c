from django.contrib.auth import views as auth
from django.urls import path

from games.web.idempotency import repeatable

from .views import account, entry, record

app_name = "accounts"

urlpatterns = [
    path("signup/", repeatable(entry.SignUp.as_view()), name="signup"),
    path("login/", repeatable(entry.LogIn.as_view()), name="login"),
    path("logout/", auth.LogoutView.as_view(), name="logout"),
    path("password_reset/", repeatable(entry.AskForReset.as_view()), name="password_reset"),
    path(
        "reset/<uidb64>/<token>/", repeatable(entry.Reset.as_view()), name="password_reset_confirm"
    ),
    path("", account.show, name="account"),
    path("password_change/", repeatable(account.ChangePassword.as_view()), name="password_change"),
    path("email/", repeatable(account.ChangeEmail.as_view()), name="email"),
    path("token/", account.make_token, name="make_token"),
    path("token/revoke/", account.revoke_token, name="revoke_token"),
    path("delete/", repeatable(account.Delete.as_view()), name="delete"),
    path("record/", record.show, name="record"),
    path("export/", record.export, name="export"),
]

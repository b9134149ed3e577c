from django.contrib.auth import views as auth
from django.urls import path

from .forms import LogInForm
from .views import account, entry, record

app_name = "accounts"

_log_in = auth.LoginView.as_view(template_name="accounts/login.html", form_class=LogInForm)

urlpatterns = [
    path("signup/", entry.SignUp.as_view(), name="signup"),
    path("login/", _log_in, name="login"),
    path("logout/", auth.LogoutView.as_view(), name="logout"),
    path("password_reset/", entry.AskForReset.as_view(), name="password_reset"),
    path("reset/<uidb64>/<token>/", entry.Reset.as_view(), name="password_reset_confirm"),
    path("", account.show, name="account"),
    path("password_change/", account.ChangePassword.as_view(), name="password_change"),
    path("email/", account.ChangeEmail.as_view(), name="email"),
    path("token/", account.make_token, name="make_token"),
    path("token/revoke/", account.revoke_token, name="revoke_token"),
    path("delete/", account.Delete.as_view(), name="delete"),
    path("record/", record.show, name="record"),
    path("export/", record.export, name="export"),
]

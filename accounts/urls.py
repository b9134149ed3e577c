from django.contrib.auth import views as auth
from django.urls import path

from . import views
from .forms import LogInForm

app_name = "accounts"

urlpatterns = [
    path("", views.account, name="account"),
    path("signup/", views.SignUp.as_view(), name="signup"),
    path(
        "login/",
        auth.LoginView.as_view(template_name="accounts/login.html", form_class=LogInForm),
        name="login",
    ),
    path("logout/", auth.LogoutView.as_view(), name="logout"),
    path("password_change/", views.ChangePassword.as_view(), name="password_change"),
    path("token/", views.make_token, name="make_token"),
    path("token/revoke/", views.revoke_token, name="revoke_token"),
    path("record/", views.record, name="record"),
]

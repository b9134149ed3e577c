import re
import socket
import ssl
from email import message_from_bytes

import pytest
import trustme
from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult
from django.contrib.auth.tokens import default_token_generator
from django.core.management import call_command
from django.utils.http import urlsafe_base64_encode

from accounts.models import User
from games.players.models import Token
from mastermind_site.environment import mail_server
from tests.helpers import PASSWORD, soup, text
from tests.server import Browser, QuickServer


class Inbox(list):
    async def handle_RCPT(self, server, session, envelope, address, options):  # noqa: N802
        # Postfix, too, refuses a sender only at this step.
        if envelope.mail_from.startswith("refused@") or address.endswith("@nowhere.example"):
            return "553 Sender address rejected"
        envelope.rcpt_tos.append(address)
        return "250 OK"

    async def handle_DATA(self, server, session, envelope):  # noqa: N802
        self.append(message_from_bytes(envelope.content))
        return "250 OK"


class Smtp(Controller):
    """Listens on a port that the system picks, so that no other test can take it first."""

    def __init__(self, **options):
        self.listener = socket.create_server(("127.0.0.1", 0))
        super().__init__(Inbox(), *self.listener.getsockname(), ready_timeout=30, **options)

    def _create_server(self):
        return self.loop.create_server(
            self._factory_invoker, sock=self.listener, ssl=self.ssl_context
        )

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *error):
        self.stop()


def ask_for_a_reset(server, status=302):
    fields = {"username": "Ada", "password1": PASSWORD, "password2": PASSWORD}
    Browser(server.url).post("/accounts/signup/", email="ada@example.org", **fields)
    browser = Browser(server.url)
    for email in ("nobody@example.org", " ADA@example.org"):
        assert browser.post("/accounts/password_reset/", email=email).status_code == status
    return browser


def test_a_reset_through_a_real_smtp_server(folder):
    smtp = Smtp()
    variables = {
        "MASTERMIND_SMTP_URL": f"smtp://127.0.0.1:{smtp.port}",
        "MASTERMIND_EMAIL_FROM": "club@example.org",
    }
    with QuickServer(folder, **variables) as server:
        with smtp:
            browser = ask_for_a_reset(server)
        [mail] = smtp.handler
        assert mail["From"] == "club@example.org"
        assert mail["To"] == "ada@example.org"
        link = re.search(r"/accounts/reset/\S+", mail.get_payload(decode=True).decode())[0]
        for _ in range(5):
            browser.post("/accounts/login/", username="ADA", password="forgotten")
        form = browser.get(link).url.removeprefix(server.url)
        browser.post(form, new_password1="a new horse 8", new_password2="a new horse 8")
        assert browser.post(
            "/accounts/login/", username="ada", password="a new horse 8"
        ).is_redirect
        assert text(browser.get(link), "h1") == "This link has expired"
        # The mail server is down now. Six tries are more than one inbox is allowed.
        for email in ["nobody@example.org", *["ada@example.org"] * 6]:
            answer = browser.post("/accounts/password_reset/", email=email)
            assert answer.status_code == 503
            assert text(answer, ".error") == "This site cannot send mail just now. Try again later."
    assert "Failed to send" in server.log.read_text()


def test_a_refused_sender_is_reported_alike_for_every_address(folder):
    with Smtp() as smtp:
        url, sender = f"smtp://127.0.0.1:{smtp.port}", "refused@example.org"
        with QuickServer(folder, MASTERMIND_SMTP_URL=url, MASTERMIND_EMAIL_FROM=sender) as server:
            ask_for_a_reset(server, 422)
    assert "Sender address rejected" in server.log.read_text()


def test_a_refused_recipient_gets_a_true_sentence_that_tells_of_no_account(folder):
    fields = {"username": "Ada", "password1": PASSWORD, "password2": PASSWORD}
    with Smtp() as smtp:
        url = f"smtp://127.0.0.1:{smtp.port}"
        with QuickServer(folder, MASTERMIND_SMTP_URL=url) as server:
            Browser(server.url).post("/accounts/signup/", email="ada@nowhere.example", **fields)
            [said] = {
                text(Browser(server.url).post("/accounts/password_reset/", email=email), ".error")
                for email in ("ada@nowhere.example", "nobody@nowhere.example")
            }
    assert said.startswith("The mail server would not take a message to that address.")


@pytest.mark.parametrize(
    ("url", "use_tls"),
    [
        ("smtp://user:password@mail.example.org", True),
        ("smtp://user:password@localhost", False),
        ("smtp://mail.example.org", False),
    ],
)
def test_a_password_never_leaves_the_machine_in_the_clear(monkeypatch, url, use_tls):
    monkeypatch.setenv("MASTERMIND_SMTP_URL", url)
    assert mail_server().use_tls == use_tls


@pytest.mark.filterwarnings("ignore:Requiring AUTH", "ignore:Session.login_data")
@pytest.mark.parametrize("scheme", ["smtp+starttls", "smtps"])
@pytest.mark.parametrize("is_trusted", [True, False])
def test_the_password_goes_only_over_trusted_tls(folder, scheme, is_trusted):
    def check(server, session, envelope, mechanism, login):
        logins.append(tuple(login))
        return AuthResult(success=True)

    logins, authority, tls = [], trustme.CA(), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    authority.issue_cert("127.0.0.1").configure_cert(tls)
    (authority if is_trusted else trustme.CA()).cert_pem.write_to_path(folder / "ca.pem")
    options = {
        "smtps": {"ssl_context": tls, "auth_require_tls": False},
        "smtp+starttls": {"tls_context": tls, "require_starttls": True},
    }
    with Smtp(authenticator=check, auth_required=True, **options[scheme]) as smtp:
        url = f"{scheme}://club%40example.org:hunter%2F2@127.0.0.1:{smtp.port}"
        trust = {"SSL_CERT_FILE": str(folder / "ca.pem")}
        with QuickServer(folder, MASTERMIND_SMTP_URL=url, **trust) as server:
            ask_for_a_reset(server, 302 if is_trusted else 503)
    assert set(logins) == ({(b"club@example.org", b"hunter/2")} if is_trusted else set())
    assert len(smtp.handler) == is_trusted
    assert "hunter" not in server.log.read_text()


def test_without_smtp_the_page_says_to_ask_the_admin(guest, mailoutbox):
    User.objects.create_user("Ada", "a@example.org", PASSWORD)
    assert "Ask the admin" in text(
        guest.post("/accounts/password_reset/", {"email": "a@example.org"})
    )
    assert mailoutbox == []


def test_changing_the_address_takes_the_password(member, user):
    def change(email, password=PASSWORD):
        member.post("/accounts/email/", {"email": email, "password": password})
        user.refresh_from_db()
        return user.email

    assert change("a@example.org", "wrong") == change("nonsense") == ""
    assert change("a@example.org") == "a@example.org"
    assert change("") == ""


@pytest.mark.parametrize("by", ["admin", "command"])
def test_a_password_set_by_the_admin_is_a_fresh_start(boss, member, guest, user, monkeypatch, by):
    member.post("/accounts/token/")
    assert [guest.log_in("ada", "forgotten").status_code for _ in range(5)][-1] == 429
    assert Token.objects.exists()
    if by == "admin":
        fields = {"password1": "a new horse 8", "password2": "a new horse 8"}
        boss.post(f"/admin/accounts/user/{user.pk}/password/", fields)
    else:
        monkeypatch.setattr("getpass.getpass", lambda prompt: "a new horse 8")
        call_command("changepassword", "Ada")
    assert not Token.objects.exists()
    assert guest.log_in("ada", "a new horse 8").status_code == 302


def test_too_short_stands_under_the_password_on_every_form(member, guest, user):
    user.refresh_from_db()
    uid, token = urlsafe_base64_encode(b"%d" % user.pk), default_token_generator.make_token(user)
    reset = guest.get(f"/accounts/reset/{uid}/{token}/").url
    fields = {"old_password": PASSWORD, "new_password1": "x7", "new_password2": "x7"}
    for page in (member.post("/accounts/password_change/", fields), guest.post(reset, fields)):
        assert "too short" in text(page, ".field:has(#id_new_password1)")
    page = guest.sign_up("bob", password1="x7", password2="x7")
    assert "too short" in text(page, ".field:has(#id_password1)")


def test_the_lock_out_page_links_to_the_reset(guest, user):
    page = [guest.log_in("ada", "forgotten") for _ in range(5)][-1]
    assert page.status_code == 429
    assert soup(page).select("main a[href='/accounts/password_reset/']")

import re
import socket
from email import message_from_bytes

from aiosmtpd.controller import Controller

from tests.helpers import PASSWORD, text
from tests.server import Browser, Server


class Inbox(list):
    async def handle_DATA(self, server, session, envelope):  # noqa: N802
        self.append(message_from_bytes(envelope.content))
        return "250 OK"


def test_a_reset_through_a_real_smtp_server(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    smtp = Controller(inbox := Inbox(), hostname="127.0.0.1", port=port)
    smtp.start()
    variables = {
        "MASTERMIND_SMTP_URL": f"smtp://127.0.0.1:{port}",
        "MASTERMIND_EMAIL_FROM": "club@example.org",
    }
    with Server(tmp_path, **variables) as server:
        fields = {"username": "Ada", "password1": PASSWORD, "password2": PASSWORD}
        Browser(server.url).post("/accounts/signup/", email="ada@example.org", **fields)
        browser = Browser(server.url)
        try:
            for email in ("nobody@example.org", " ADA@example.org"):
                assert browser.post("/accounts/password_reset/", email=email).status_code == 302
        finally:
            smtp.stop()
        [mail] = inbox
        assert (mail["From"], mail["To"]) == ("club@example.org", "ada@example.org")
        link = re.search(r"/accounts/reset/\S+", mail.get_payload(decode=True).decode())[0]
        for _ in range(5):
            browser.post("/accounts/login/", username="ADA", password="forgotten")
        form = browser.get(link).url.removeprefix(server.url)
        browser.post(form, new_password1="a new horse 8", new_password2="a new horse 8")
        assert browser.post(
            "/accounts/login/", username="ada", password="a new horse 8"
        ).is_redirect
        assert text(browser.get(link), "h1") == "This link has expired"
        assert browser.post("/accounts/password_reset/", email="ada@example.org").status_code == 302
    assert "Failed to send" in server.log.read_text()


def test_without_smtp_the_page_says_to_ask_the_admin(guest, mailoutbox):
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

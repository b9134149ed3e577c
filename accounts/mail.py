"""Whether the mail server would take a message."""

from smtplib import SMTPResponseException

from django.conf import settings
from django.core import mail
from django.core.mail.backends import smtp
from django.core.mail.message import sanitize_address

from games.transactions import slow_step


def check_can_send(*, to: str) -> None:
    """Begin a message, and send nothing. Raises OSError."""
    with slow_step(), mail.get_connection() as backend:
        if isinstance(backend, smtp.EmailBackend) and (server := backend.connection):
            server.ehlo_or_helo_if_needed()
            # Many servers refuse a sender only once a recipient is named.
            for ask, address in [(server.mail, settings.DEFAULT_FROM_EMAIL), (server.rcpt, to)]:
                status, reason = ask(sanitize_address(address, "utf-8"))
                if status >= 400:
                    raise SMTPResponseException(status, reason)

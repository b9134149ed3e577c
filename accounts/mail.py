"""Whether the mail server would take a message."""

from smtplib import SMTPResponseException

from django.conf import settings
from django.core import mail
from django.core.mail.backends import smtp
from django.core.mail.message import sanitize_address

from games.web.concurrency import slow_step


class AddressRefused(SMTPResponseException):
    """The server works, but takes no message from this site to that address."""


def check_can_send(*, to: str) -> None:
    """Begin a message, and send nothing. Raises AddressRefused, or another OSError."""
    with slow_step(), mail.get_connection() as backend:
        if isinstance(backend, smtp.EmailBackend) and (server := backend.connection):
            server.ehlo_or_helo_if_needed()
            status, reason = server.mail(sanitize_address(settings.DEFAULT_FROM_EMAIL, "utf-8"))
            if status >= 400:
                raise SMTPResponseException(status, reason)
            # Many servers refuse a sender only at this step, so the fault may be either side's.
            status, reason = server.rcpt(sanitize_address(to, "utf-8"))
            if status >= 400:
                raise AddressRefused(status, reason)

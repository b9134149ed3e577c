"""Hashing a password and sending mail hold no lock, and no pooled connection."""

import pytest
from django.contrib.auth.hashers import MD5PasswordHasher
from django.core.mail.backends.locmem import EmailBackend
from django.db import connection

from tests.helpers import PASSWORD

pytestmark = pytest.mark.django_db(transaction=True)

NEW = "a new horse 8"


@pytest.fixture
def held(member, monkeypatch):
    """For each slow step from now on, whether it held a transaction or a pooled connection."""
    seen = []

    def watch(owner, name):
        slow = getattr(owner, name)

        def watched(*args):
            is_pooled = connection.vendor == "postgresql" and connection.connection is not None
            seen.append(connection.in_atomic_block or is_pooled)
            return slow(*args)

        monkeypatch.setattr(owner, name, watched)

    watch(MD5PasswordHasher, "encode")
    watch(EmailBackend, "open")
    watch(EmailBackend, "send_messages")
    return seen


@pytest.mark.parametrize("key", ["", "a"])
@pytest.mark.parametrize(
    ("page", "fields"),
    [
        ("signup", {"username": "bob", "password1": NEW, "password2": NEW}),
        ("login", {"username": "ada", "password": PASSWORD}),
        ("password_change", {"old_password": PASSWORD, "new_password1": NEW, "new_password2": NEW}),
        ("email", {"password": PASSWORD}),
        ("delete", {"password": PASSWORD}),
        ("password_reset", {"email": "a@example.org"}),
    ],
)
def test_a_slow_step_holds_nothing(member, user, held, settings, page, fields, key):
    settings.SENDS_EMAIL, user.email = True, "a@example.org"
    user.save()
    assert member.post(f"/accounts/{page}/", fields | {"idempotency_key": key}).status_code == 302
    assert set(held) == {False}

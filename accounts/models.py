import unicodedata
from collections.abc import Iterable
from typing import Any, ClassVar

from django.contrib.auth import models as auth
from django.contrib.auth.hashers import UNUSABLE_PASSWORD_PREFIX
from django.core.exceptions import ValidationError
from django.db import models, transaction
from django.utils.translation import gettext_lazy

from games.web.concurrency import slow_step

NAME_TAKEN = gettext_lazy("That name is taken.")
LAST_ADMIN = gettext_lazy("That would leave the site with no admin. Make another one first.")


def fold(name: str) -> str:
    """Return the form in which names are compared: "Émile" and "ÉMILE" are one name."""
    return unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold())


class UserManager(auth.UserManager["User"]):
    def get_by_natural_key(self, username: str | None) -> "User":
        return self.get(folded_name=fold(username or ""))

    def named(self, term: str, *, partly: bool = False) -> models.QuerySet["User"]:
        if partly:
            return self.filter(folded_name__contains=fold(term))
        return self.filter(folded_name=fold(term))

    def are_all_the_admins(self, users: Iterable["User"]) -> bool:
        """Whether the site has an admin, and would have none without these users."""
        admins = self.filter(is_active=True, is_staff=True, is_superuser=True)
        admins = admins.exclude(password__startswith=UNUSABLE_PASSWORD_PREFIX)
        ids = set(admins.values_list("pk", flat=True))
        return bool(ids) and ids <= {user.pk for user in users}


class User(auth.AbstractUser):
    # This is a column, because SQLite's own case-insensitive matching knows ASCII only.
    folded_name = models.TextField(unique=True, editable=False)

    objects: ClassVar[UserManager] = UserManager()

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.folded_name = fold(self.username)
        if "username" in (kwargs.get("update_fields") or ()):
            kwargs["update_fields"] = {*kwargs["update_fields"], "folded_name"}
        with transaction.atomic():  # `accounts.signals` locks the row, which needs a transaction.
            super().save(*args, **kwargs)

    def set_password(self, raw_password: str | None) -> None:
        with slow_step():
            super().set_password(raw_password)

    def check_password(self, raw_password: str) -> bool:
        with slow_step():
            return super().check_password(raw_password)

    def clean(self) -> None:
        super().clean()
        others = User.objects.exclude(pk=self.pk)
        if self.username and others.filter(folded_name=fold(self.username)).exists():
            raise ValidationError({"username": NAME_TAKEN})

import logging
import re

_SECRETS = re.compile(
    # Links that let their holder in, and the rows that PostgreSQL quotes in its errors.
    r"(/(?:reset|challenges|class|classes|matches|shared)/)\S+|(DETAIL: ).*"
)
# Django's advice names a setting that only the source can change.
_UNKNOWN_HOST = re.compile(r"(?s)You may need to add .* to ALLOWED_HOSTS\..*")
_HOST_ADVICE = "If that is this site's address, set MASTERMIND_URL to it, and restart."


class WithoutSecrets(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line = _UNKNOWN_HOST.sub(_HOST_ADVICE, super().format(record))
        return _SECRETS.sub(r"\1\2[hidden]", line)

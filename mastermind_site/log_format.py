import logging
import re

_SECRETS = re.compile(
    # Links that let their holder in, and the rows that PostgreSQL quotes in its errors.
    r"(/(?:reset|challenges|matches)/)\S+|(DETAIL: ).*"
)


class WithoutSecrets(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return _SECRETS.sub(r"\1\2[hidden]", super().format(record))

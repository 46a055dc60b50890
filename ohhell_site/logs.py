"""Log lines that are safe to keep and to paste into a bug report."""

import logging
import re

from django.core.exceptions import SuspiciousOperation

ONE_TIME_LINK = re.compile(r"(/link/)[^\s'\"]+", re.IGNORECASE)


class Line(logging.Formatter):
    """Hides one-time links, and prints no traceback for a request that was merely refused."""

    def __init__(self) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s %(message)s", "%Y-%m-%dT%H:%M:%S%z")

    def format(self, record: logging.LogRecord) -> str:
        if record.exc_info and isinstance(record.exc_info[1], SuspiciousOperation):
            record = logging.makeLogRecord({**vars(record), "exc_info": None, "exc_text": None})
        return ONE_TIME_LINK.sub(r"\1...", super().format(record))

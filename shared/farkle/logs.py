"""The log, on stderr: one JSON object a line or, for a person at a terminal, sentences.

Everything is escaped, so no text can steer a terminal.
"""

import json
import logging
import sys
import time

_STANDARD = {*logging.makeLogRecord({}).__dict__, "message", "color_message"}


class JsonLines(logging.Formatter):
    def __init__(self, service: str) -> None:
        super().__init__()
        self._service = service

    def format(self, record: logging.LogRecord) -> str:
        clock = time.strftime("%Y-%m-%dT%H:%M:%S", time.gmtime(record.created))
        line: dict[str, object] = {
            "time": f"{clock}.{int(record.msecs):03}Z",
            "level": record.levelname.lower(),
            "service": self._service,
            "message": record.getMessage(),
        }
        line |= _details(record)
        if record.exc_info:
            line["error"] = self.formatException(record.exc_info)
        return json.dumps(line, default=str)


class Sentences(logging.Formatter):
    def __init__(self, service: str) -> None:
        super().__init__()
        self._service = service

    def format(self, record: logging.LogRecord) -> str:
        details = ", ".join(f"{key}: {value}" for key, value in _details(record).items())
        lines = [f"{self._service}: {record.getMessage()}" + (details and f" ({details})")]
        if record.exc_info:
            lines += self.formatException(record.exc_info).split("\n")
        return "\n".join(map(_escaped, lines))


def _details(record: logging.LogRecord) -> dict[str, object]:
    return {key: value for key, value in record.__dict__.items() if key not in _STANDARD}


def _escaped(text: str) -> str:
    return "".join(each if each.isprintable() else ascii(each)[1:-1] for each in text)


def configure_logs(service: str, level: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(Sentences(service) if sys.stderr.isatty() else JsonLines(service))
    # Libraries stay at warnings: at debug, websockets would print frames, and tokens with them.
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    for package in ("farkle", "farkle_gateway", "farkle_lobby", "farkle_engine"):
        logging.getLogger(package).setLevel(level.upper())

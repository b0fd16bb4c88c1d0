"""One JSON object a line on stderr. Everything is escaped, so no text can steer a terminal."""

import json
import logging
import time

_STANDARD = {*logging.makeLogRecord({}).__dict__, "message", "color_message"}


class JsonLines(logging.Formatter):
    def __init__(self, service: str) -> None:
        super().__init__()
        self._service = service

    def format(self, record: logging.LogRecord) -> str:
        clock = time.strftime("%Y-%m-%dT%H:%M:%S", time.gmtime(record.created))
        line = {
            "time": f"{clock}.{int(record.msecs):03}Z",
            "level": record.levelname.lower(),
            "service": self._service,
            "message": record.getMessage(),
        }
        line |= {key: value for key, value in record.__dict__.items() if key not in _STANDARD}
        if record.exc_info:
            line["error"] = self.formatException(record.exc_info)
        return json.dumps(line, default=str)


def configure_logs(service: str, level: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(JsonLines(service))
    # Libraries stay at warnings: at debug, websockets would print frames, and tokens with them.
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    for package in ("farkle", "farkle_gateway", "farkle_lobby", "farkle_engine"):
        logging.getLogger(package).setLevel(level.upper())

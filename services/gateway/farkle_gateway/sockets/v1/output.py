"""What goes out on one socket."""

from pydantic_core import to_json

from farkle.protocol.encoding import encode
from farkle.protocol.messages import Error
from farkle.rules import Refusal
from farkle.store.data.entries import Published
from farkle_gateway.routing.feeds import Feed
from farkle_gateway.sockets.wire import Wire, frame_of


def table_gone() -> Refusal:
    return Refusal("This table is gone: it was closed, or the server lost it.", "no_such_room")


def error_frame(cause: str | None, refusal: Refusal) -> bytes:
    error = Error(cause=cause, code=refusal.code, message=refusal.message, why=refusal.why)
    # `cause` alone is sent even when it is null.
    return frame_of(to_json(error, exclude={"why"}) if cause is None else encode(error))


class SocketOutput:
    def __init__(self, wire: Wire) -> None:
        self.has_state = False
        """The client has been shown the state of its present room."""
        self.leaving = False
        """The client asked to leave, so losing the table is no news to it."""
        self._wire = wire

    def send(self, json: bytes) -> None:
        self._wire.write(frame_of(json))

    def refuse(self, cause: str | None, refusal: Refusal) -> None:
        self._wire.write(error_frame(cause, refusal))

    def attached(self, feed: Feed) -> None:
        self.has_state = False

    def show(self, update: Published, frame: bytes) -> None:
        self.has_state = self.has_state or bool(update.seq)
        self._wire.write(frame)

    def lose_table(self, gone: bool) -> None:
        if not self.leaving:
            removed = Refusal("You are no longer at this table.", "not_seated")
            self.refuse(None, table_gone() if gone else removed)

    def start_over(self) -> None:
        self._wire.hang_up()

"""What a change to a room does to the chat that it keeps."""

from farkle.protocol.chat import ChatLine
from farkle.room.change import Change
from farkle.settings import Settings
from farkle.store.data.keys import Keys
from farkle.store.data.lifetimes import drop_lifetime, keep_for
from farkle.store.data.writes import KeyWrite
from farkle.store.rooms.chat import keep_line
from farkle.store.rooms.lifetime import longest_room_ms


def chat_writes(keys: Keys, settings: Settings, change: Change, seq: int) -> list[KeyWrite]:
    roster = change.roster
    if roster.closed:
        return [("DEL", keys.chat(roster.code)), drop_lifetime(keys, keys.chat(roster.code))]
    writes: list[KeyWrite] = []
    for event in change.events:
        if event.type == "chat" or event.type == "toast":
            audience = {each.id for each in roster.members} | {each.id for each in roster.seated}
            line = ChatLine(seq=seq, at=change.date, event=event)
            writes += keep_line(keys, roster.code, line, audience)
            writes.append(keep_for(keys, keys.chat(roster.code), longest_room_ms(settings)))
    return writes

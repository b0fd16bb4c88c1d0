"""An asyncio client for any Farkle Tavern server, described in docs/programming/client.md.

>>> Address.parse("https://example.org/dice/r/kxq7md")
Address(server='https://example.org/dice', room='KXQ7MD')
"""

from farkle.client.address import Address
from farkle.client.client import Client
from farkle.client.errors import BadLink, ClientError, Refused, TableLost, Unreachable
from farkle.client.session import News, Offline, Online

__all__ = [
    "Address",
    "BadLink",
    "Client",
    "ClientError",
    "News",
    "Offline",
    "Online",
    "Refused",
    "TableLost",
    "Unreachable",
]

"""A proxy on loopback that behaves like a phone's poor line.

The browser's own throttling misses service workers, and charges nothing for a new connection.
"""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from time import monotonic
from urllib.parse import urlsplit

DOWN_BITS_A_SECOND = 1_600_000
UP_BITS_A_SECOND = 750_000
ROUND_TRIP_SECONDS = 0.150
_PACKET_BYTES = 1460
_PACKET_HEADER_BYTES = 40


class _Direction:
    """One way along the line. All connections share it, a packet at a time."""

    def __init__(self, bits_a_second: int) -> None:
        self._bytes_a_second = bits_a_second / 8
        self._free_at = 0.0

    async def carry(self, source: asyncio.StreamReader, sink: asyncio.StreamWriter) -> None:
        under_way: asyncio.Queue[tuple[float, bytes]] = asyncio.Queue()

        async def deliver() -> None:
            while True:
                due, packet = await under_way.get()
                await asyncio.sleep(due - monotonic())
                if not packet or sink.is_closing():
                    return sink.close()
                sink.write(packet)

        async def send() -> None:
            with suppress(ConnectionError):
                while packet := await source.read(_PACKET_BYTES):
                    start = max(monotonic(), self._free_at)
                    size = len(packet) + _PACKET_HEADER_BYTES
                    self._free_at = start + size / self._bytes_a_second
                    under_way.put_nowait((self._free_at + ROUND_TRIP_SECONDS / 2, packet))
                    await asyncio.sleep(start - monotonic())
            under_way.put_nowait((monotonic() + ROUND_TRIP_SECONDS / 2, b""))

        await asyncio.gather(send(), deliver())


@asynccontextmanager
async def slow_line(url: str, port: int) -> AsyncIterator[str]:
    """Another address for the server at `url`, at the far end of the line. Leaving hangs up."""
    down, up = _Direction(DOWN_BITS_A_SECOND), _Direction(UP_BITS_A_SECOND)
    server = urlsplit(url)
    connections: list[asyncio.Task[None]] = []

    async def relay(from_phone: asyncio.StreamReader, to_phone: asyncio.StreamWriter) -> None:
        await asyncio.sleep(ROUND_TRIP_SECONDS)  # TCP's handshake
        from_server, to_server = await asyncio.open_connection(server.hostname, server.port)
        try:
            await asyncio.gather(up.carry(from_phone, to_server), down.carry(from_server, to_phone))
        finally:
            to_phone.close()
            to_server.close()

    proxy = await asyncio.start_server(
        lambda *streams: connections.append(asyncio.create_task(relay(*streams))), "127.0.0.1", port
    )
    try:
        yield f"http://127.0.0.1:{port}"
    finally:
        proxy.close()
        for connection in connections:
            connection.cancel()

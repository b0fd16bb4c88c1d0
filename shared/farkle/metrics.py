"""Each service's private port, for Prometheus and for health checks."""

import asyncio
import contextlib

from prometheus_client import CONTENT_TYPE_LATEST, disable_created_metrics, generate_latest

LATENCY_BUCKETS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1.0, 5.0)
_PATIENCE_S = 5

disable_created_metrics()  # type: ignore[no-untyped-call]


async def serve_metrics(host: str, port: int) -> asyncio.Server:
    # Answered on the service's own loop, so that /healthz fails when that loop is stuck.
    return await asyncio.start_server(_answer, host, port)


async def _answer(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
    with (
        contextlib.closing(writer),
        contextlib.suppress(OSError, EOFError, asyncio.LimitOverrunError),
    ):
        async with asyncio.timeout(_PATIENCE_S):
            request = await reader.readuntil(b"\r\n\r\n")
            status, body = "404 Not Found", b""
            if request.startswith(b"GET /metrics"):
                status, body = "200 OK", generate_latest()
            elif request.startswith(b"GET /healthz"):
                status, body = "200 OK", b"ok\n"
            head = (
                f"HTTP/1.1 {status}\r\nContent-Type: {CONTENT_TYPE_LATEST}\r\n"
                f"Content-Length: {len(body)}\r\nConnection: close\r\n\r\n"
            )
            writer.write(head.encode() + body)
            await writer.drain()

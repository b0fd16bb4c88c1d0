"""FARKLE_REDIS_URL. redis-py reads it; this adds lists of nodes, Valkey's schemes and Sentinel."""

import math
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlsplit

from redis import RedisError
from redis.asyncio.connection import (
    AbstractConnection,
    Connection,
    SSLConnection,
    UnixDomainSocketConnection,
    parse_url,
    to_bool,
)

from farkle.store.redis.errors import StoreError

Node = dict[str, Any]
"""Where a server listens, as redis-py's arguments: `host` and `port`, or `path`."""

_SCHEMES = {
    "redis": "redis",
    "rediss": "rediss",
    "valkey": "redis",
    "valkeys": "rediss",
    "unix": "unix",
}
_MALFORMED = (
    "FARKLE_REDIS_URL must look like redis://HOST:PORT, rediss://HOST:PORT, unix:///PATH "
    "or redis+sentinel://HOST:PORT/NAME."
)
_OPTIONS = {"username", "password", "db", "client_name", "protocol", "socket_keepalive"}
_TIMEOUTS = {"socket_connect_timeout": 2, "socket_timeout": 4}
_LEAST_TIMEOUTS = {
    "socket_connect_timeout": 0.1,
    "socket_timeout": 2,  # a blocking read says nothing for a second
}
_TLS_FILES = {"ssl_ca_certs", "ssl_certfile", "ssl_keyfile"}
_TLS_OPTIONS = {"ssl_ca_data", "ssl_cert_reqs", "ssl_check_hostname", "ssl_ciphers"}
_SENTINEL_OPTIONS = {"sentinel_username", "sentinel_password"}
# A URL is often shared with other programs. These tune a client in ways that we see to ourselves,
# and say nothing of which server is meant or how far it is trusted.
_PASSED_OVER = {
    *("health_check_interval", "retry", "retry_on_timeout", "retry_on_error"),
    *("max_connections", "timeout", "single_connection_client", "socket_read_size"),
    *("decode_responses", "encoding", "encoding_errors", "protocol"),
    *("socket_keepalive_options", "lib_name", "lib_version", "family"),
}


@dataclass(frozen=True, slots=True, repr=False)
class RedisUrl:
    name: str
    """The addresses alone, which are safe to show."""
    scheme: str
    nodes: list[Node]
    options: dict[str, Any]
    """Arguments that each of redis-py's clients takes."""
    service: str | None
    """The name under which the nodes, being Sentinels, know the primary."""
    sentinel_login: dict[str, str]

    def socket_to(self, node: Node) -> AbstractConnection:
        """Not yet connected. It has no timeout of its own, which would cost a timer a reply."""
        kinds = {"redis": Connection, "rediss": SSLConnection, "unix": UnixDomainSocketConnection}
        socket: AbstractConnection = kinds[self.scheme](
            **(self.options | node | {"socket_timeout": None})
        )
        return socket


def read_url(url: str | None, cluster: bool) -> RedisUrl:
    if not url:
        raise StoreError("Set FARKLE_REDIS_URL to the Redis to use, or run `farkle up`.")
    try:
        read = _parse(url.strip())
    except ValueError as error:
        # Only this one of redis-py's messages is sure to quote no part of a password.
        names_an_option = str(error).startswith("Invalid value for")
        raise StoreError(f"FARKLE_REDIS_URL: {error}" if names_an_option else _MALFORMED) from None
    _check_options(read, cluster)
    return read


def _parse(url: str) -> RedisUrl:
    parts = urlsplit(url)
    scheme = _SCHEMES.get(parts.scheme.removesuffix("+sentinel"))
    login, _, hosts = parts.netloc.rpartition("@")
    path, service = parts.path, None
    if parts.scheme.endswith("+sentinel"):
        service, _, path = path.strip("/").partition("/")
    if not scheme or service == "" or (scheme == "unix" and (service or not path)):
        raise ValueError

    options: dict[str, Any] = {
        name: value
        for name, value in parse_url(f"redis://{login}@?{parts.query}").items()
        if not _changes_nothing(name, value, scheme)
    }
    if scheme == "unix":
        nodes: list[Node] = [{"path": unquote(path)}]
    else:
        nodes = [_node(host, 26379 if service else 6379) for host in hosts.split(",")]
        if database := path.strip("/"):  # redis-py would take a mistyped one for database 0
            options["db"] = int(database)
    given = _SENTINEL_OPTIONS & options.keys() if service else ()
    sentinel_login = {name.removeprefix("sentinel_"): options.pop(name) for name in given}
    options = {**_TIMEOUTS, "protocol": 3, **options}
    options |= {name: max(options[name], least) for name, least in _LEAST_TIMEOUTS.items()}
    return RedisUrl(
        hosts or path, scheme, nodes, options, service and unquote(service), sentinel_login
    )


def _changes_nothing(name: str, value: Any, scheme: str) -> bool:
    if name in ("ssl", "tls"):
        return to_bool(value) == (scheme == "rediss")
    if name in ("ssl_cert_reqs", "ssl_check_hostname"):
        return scheme != "rediss" and value in ("none", False)
    return name in _PASSED_OVER or (name, scheme) == ("socket_keepalive", "unix")


def _node(address: str, usual_port: int) -> Node:
    node = parse_url(f"redis://{address.strip()}")
    if "host" not in node:
        raise ValueError
    return {"host": node["host"], "port": node.get("port") or usual_port}


def _check_options(url: RedisUrl, cluster: bool) -> None:
    for name, value in url.options.items():
        if reason := _why_not(name, value, url, cluster):
            raise StoreError(f"FARKLE_REDIS_URL's option {name!r} {reason}.")
    if cluster and url.service:
        raise StoreError("Sentinel does not watch a cluster: set FARKLE_REDIS_CLUSTER=off.")
    try:
        if isinstance(socket := url.socket_to(url.nodes[0]), SSLConnection):
            socket.ssl_context.get()
    except (RedisError, OSError, ValueError, TypeError) as error:
        names = ", ".join(name for name in url.options if name.startswith("ssl_"))
        raise StoreError(f"FARKLE_REDIS_URL's {names} can't be used: {error}.") from None


def _why_not(name: str, value: Any, url: RedisUrl, cluster: bool) -> str | None:
    if name in _TLS_FILES | _TLS_OPTIONS | {"ssl_min_version"}:
        if url.scheme != "rediss":
            return "needs TLS: begin the URL with rediss"
        return (
            f"names no file: {value}" if name in _TLS_FILES and not Path(value).is_file() else None
        )
    if name in _TIMEOUTS:
        return None if math.isfinite(value) else "must be a number of seconds"
    if name in ("ssl", "tls"):
        return "disagrees with the scheme: rediss is with TLS, and redis without"
    if name == "db" and (value < 0 or (value and cluster)):
        return "can only be 0 on a cluster" if cluster else "can't be negative"
    return None if name in _OPTIONS else "can't be honoured: take it out"

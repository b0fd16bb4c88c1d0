"""Every setting, each read from a FARKLE_* variable. docs/hosting/starting.md describes them."""

import os
from ipaddress import ip_network
from pathlib import Path
from typing import Annotated, Any, Literal
from urllib.parse import urlsplit

from pydantic import AfterValidator, Field, HttpUrl, SecretStr, field_validator, model_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

from farkle.push.hosts import BROWSERS_OWN, tidy_hosts

DAY = 24 * 3600
# Redis takes times as whole milliseconds, and its scripts keep 14 digits of a number.
Seconds = Annotated[float, Field(ge=0.001, le=1000 * 365 * DAY, allow_inf_nan=False)]
Count = Annotated[int, Field(ge=1, le=10**13)]
_AS_TYPED = ("data", "passphrase")


def default_data_folder() -> Path:
    return Path(os.environ.get("XDG_DATA_HOME") or Path.home() / ".local/share") / "farkle-tavern"


class Settings(BaseSettings):
    # Compose passes an unset variable on as an empty one.
    model_config = SettingsConfigDict(env_prefix="FARKLE_", env_ignore_empty=True, frozen=True)

    host: str = "0.0.0.0"
    port: Annotated[int, Field(ge=1, le=65535)] = 8765
    data: Path = Field(default_factory=default_data_folder)
    engines: Annotated[int, Field(ge=1, le=64)] = 1
    tunnel: bool = False
    public_url: str | None = None
    trusted_proxies: str = "127.0.0.1,::1"
    passphrase: SecretStr | None = None
    push_hosts: Annotated[str, AfterValidator(tidy_hosts)] = BROWSERS_OWN

    redis_url: str | None = None
    redis_cluster: bool = False
    shards: Annotated[int, Field(ge=1, le=256)] | None = None
    """Used when the data is first created: 1, or 16 on a cluster."""
    fsync: Literal["always", "everysec"] = "always"
    daily_backups: bool = True

    rate_limits: bool = True
    max_rooms: Count = 20_000
    max_connections: Count = 20_000
    max_records: Count = 10_000
    max_clubs: Count = 5000
    max_log: Count = 20_000
    max_megabytes: Count = 1000
    game_ttl: Seconds = 7 * DAY
    patient_ttl: Seconds = 90 * DAY
    lobby_ttl: Seconds = DAY
    record_ttl: Seconds = 365 * DAY
    profile_ttl: Seconds = 731 * DAY

    away_seconds: Seconds = 60
    bot_pause: Annotated[float, Field(ge=0, le=60)] = 1.4

    log_level: Literal["debug", "info", "warning", "error"] = "info"
    metrics_host: str = "127.0.0.1"
    metrics_port: Annotated[int, Field(ge=0, le=65535)] = 0
    """Where each service answers /metrics and /healthz privately; 0 picks a free port."""
    metrics_public: bool = False

    @model_validator(mode="before")
    @classmethod
    def _trimmed(cls, given: dict[str, Any]) -> dict[str, Any]:
        """A .env file easily leaves a space or a carriage return after a value, or for one."""
        trimmed = {
            name: value.strip() if isinstance(value, str) and name not in _AS_TYPED else value
            for name, value in given.items()
        }
        return {name: value for name, value in trimmed.items() if value != "" or name in _AS_TYPED}

    @field_validator("log_level", "fsync", mode="before")
    @classmethod
    def _any_case(cls, value: str) -> str:
        return value.lower()

    @field_validator("data")
    @classmethod
    def _trimmed_folder(cls, folder: Path) -> Path:
        # A folder's name may really end in a space, and then the games are in it.
        typed = os.path.expanduser(folder)
        return Path(typed if os.path.isdir(typed) else typed.strip() or default_data_folder())

    @field_validator("passphrase")
    @classmethod
    def _can_be_typed(cls, passphrase: SecretStr | None) -> SecretStr | None:
        if passphrase is None:
            return None
        from farkle.text import tidy  # it brings the rules, which would cost `farkle up` 5 MB

        if not tidy(passphrase.get_secret_value()):
            raise ValueError("is blank, which would let everyone in: give it a word, or unset it")
        return passphrase

    @field_validator("public_url")
    @classmethod
    def _whole_address(cls, url: str | None) -> str | None:
        if url is None:
            return None
        if " " in url or not url.isprintable():
            raise ValueError("must have no space in it")
        try:
            parts = urlsplit(url)
            HttpUrl(f"{parts.scheme}://{parts.netloc}")
        except ValueError:
            raise ValueError("must be a whole address, such as https://dice.example.org") from None
        return f"{parts.scheme}://{parts.netloc.lower()}{parts.path.rstrip('/')}"

    @field_validator("trusted_proxies")
    @classmethod
    def _named_proxies(cls, proxies: str) -> str:
        if "*" in proxies:
            raise ValueError("must list addresses or networks; * would let anyone forge theirs")
        entries = [entry.strip() for entry in proxies.split(",") if entry.strip()]
        try:
            networks = [ip_network(entry, strict=False) for entry in entries]
        except ValueError:
            raise ValueError(
                "must list IP addresses or networks with commas, such as 127.0.0.1,10.0.0.0/8"
            ) from None
        return ",".join(str(net[0] if net.num_addresses == 1 else net) for net in networks)

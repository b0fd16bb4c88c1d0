"""Days as a club's members count them. With no time zone, they are those of the tavern's host."""

from datetime import UTC, date, datetime, time, timedelta
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_MS = timedelta(milliseconds=1)


def day_at(moment: int, zone: str | None) -> date:
    return (_EPOCH + moment * _MS).astimezone(ZoneInfo(zone) if zone else None).date()


def noon_of(day: date, zone: str | None) -> int:
    return _moment(day, time(12), zone)


def end_of(day: date, zone: str | None) -> int:
    return _moment(day, time.max, zone)


def is_time_zone(name: str | None) -> bool:
    return name is not None and name in _time_zones()


def _moment(day: date, clock: time, zone: str | None) -> int:
    local = datetime.combine(day, clock, ZoneInfo(zone) if zone else None)
    return (local.astimezone(UTC) - _EPOCH) // _MS


@cache
def _time_zones() -> set[str]:
    return available_timezones()

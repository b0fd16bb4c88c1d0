"""Clubs as formats 1 and 2 stored them, when a game's place was simply the time of its end."""

from pydantic_core import from_json, to_json

from farkle.clubs.days import day_at


def upgraded_club(json: bytes) -> bytes:
    club = from_json(json)
    for season in club.get("seasons", ()):
        season |= {"until": season["closed"], "last_day": day_at(season["closed"], None)}
    times = [club["founded"], club.get("latest", 0)]
    times += (season["closed"] for season in club.get("seasons", ()))
    club["stretches"] = [{"first": club["founded"], "last": max(times)}]
    club["numbered"] = club.get("games", 0)
    return to_json(club)


def upgraded_game(json: bytes) -> bytes:
    game = from_json(json)
    ended = game.pop("ended")
    when = {"ended": ended, "day": day_at(ended, None), "place": ended}
    return to_json(game | {"when": when | {"by_hand": "preset" not in game}})

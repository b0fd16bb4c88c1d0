"""A club and its list of games, kept in memory as the store would keep them."""

from datetime import UTC, datetime

from farkle.clubs import titles, view
from farkle.clubs.club import ALL_TIME
from farkle.clubs.decide import decide
from farkle.clubs.games import Correction, Game, Listed, corrected
from farkle.clubs.standings import Count
from farkle.protocol.clubs import EnteredSeat, EnterResult
from farkle.protocol.internal import Address, Request
from farkle.protocol.internal.clubs import Founding, Person
from farkle.store.clubs.order import entry_of


def at(moment):
    return int(datetime.fromisoformat(moment).replace(tzinfo=UTC).timestamp() * 1000)


def seats(**scores):
    return [EnteredSeat(member=member, score=score) for member, score in scores.items()]


class Books:
    """Ada (m1) keeps it, with Bo, Cy, Di, Ed and Flo."""

    def __init__(self, zone="UTC"):
        self.now, self.club, self.games = at("2030-06-01T20:00"), None, {}
        people = [Person(name) for name in ("Bo", "Cy", "Di", "Ed", "Flo")]
        self._decide(Founding(id="1", name="S", member_name="Ada", people=people, time_zone=zone))

    def on(self, moment):
        self.now = at(moment)
        return self

    def do(self, command, **fields):
        self._decide(command(id="1", club="t", **fields))

    def win(self, winner, loser, **fields):
        self.do(EnterResult, seats=seats(**{winner: 4000, loser: 1000}), **fields)

    def listed(self):
        order = sorted(self.games.values(), key=lambda game: (game.when.place, entry_of(game.id)))
        return [view.past_game(self.club, Listed(game), int) for game in order]

    def seasons_of_games(self):
        return [(game.game, game.season) for game in self.listed()]

    def count(self):
        count = Count(self.club)
        count.add_tallies()
        for game in self.listed():
            count.add_game(self.games[game.game])
        return count

    def standings(self, season=ALL_TIME):
        return {each.id: each for each in view.standings(self.club, self.count().rows[season])}

    def seasons(self):
        rows = self.count().rows
        leaders = {season: titles.leaders(self.club, season, rows[season]) for season in rows}
        return view.summary(self.club, {}, leaders, int).seasons

    def _decide(self, command):
        game = self.games.get(getattr(command, "game", None))
        request = Request(Address.club("t"), command, "ada")
        decision = decide(self.club, request, self.now, str, game and Listed(game))
        self.club = decision.club
        if isinstance(decision.addition, Game):
            self.games[decision.addition.id] = decision.addition
        elif isinstance(decision.addition, Correction):
            self.games[game.id] = corrected(game, decision.addition)

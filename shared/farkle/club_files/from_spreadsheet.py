"""Plans the import of a spreadsheet."""

from collections import Counter
from dataclasses import replace

from farkle.club_files.books import Books, titles_moved
from farkle.club_files.faults import Faults
from farkle.club_files.names import Names
from farkle.club_files.plan import Plan, Upload, in_parts, staged
from farkle.club_files.reading.found import Found, Who
from farkle.club_files.reading.spreadsheet import read_spreadsheet
from farkle.club_files.reading.words import folded
from farkle.club_files.results import Result, not_yet_in, results_of
from farkle.clubs import dating, importing, tallies
from farkle.clubs.club import Club
from farkle.clubs.days import day_at
from farkle.clubs.games import Game, GameSeat
from farkle.protocol.club_files import ImportReport
from farkle.protocol.internal.club_imports import FinishImport
from farkle.protocol.saved_club import SavedTally
from farkle.store.rooms.records import is_game_id


def plan_spreadsheet(books: Books, upload: Upload, finish: FinishImport) -> Plan:
    club, listed, faults = books.club.having_seen(books.now), books.games(), Faults()
    members = {folded(each.name) for each in club.present}
    today = day_at(books.now, club.time_zone)
    found = read_spreadsheet(upload.data, members, upload.dates, today, faults)
    names = Names(club, _known_to_differ(found), upload.names, faults)
    found.members.sort(key=lambda each: (len(each[1].member or ""), each[1].member or ""))
    roster = [names.person(who, where) for where, who in found.members]
    tallied = [names.person(each.who, each.where) for each in found.tallies]
    results = list(results_of(club, found.games, names, books.now, faults))
    faults.refuse_if_any()
    in_file = len(results) + len(found.tallies)
    if any(each.digest == finish.digest and each.stage == "counted" for each in club.imports):
        return Plan(ImportReport(repeats=in_file), [])

    place = club.present_place(books.now)
    for person in roster:
        names.member_for(person, place)
    new = not_yet_in(club, listed, results, names)
    if all(each.found.order for each in new):
        new.sort(key=lambda each: each.found.order or 0)
    games = _games(club, new, names, books.now, upload.id)
    have_one = tallies.by_member(club).keys()
    brought = [
        SavedTally(
            member=member,
            season=min(tally.season or club.season, club.season),
            games=tally.games,
            wins=tally.wins,
            best_turn=tally.best_turn,
            all_time_only=not tally.season or None,
        )
        for person, tally in zip(tallied, found.tallies, strict=True)
        if (member := names.member_for(person, place)) and member not in have_one
    ]
    latest = max((game.when.place for game in games), default=0)
    additions = {"latest": latest, "members": names.new_members, "tallies": brought}
    finish = finish.model_copy(update=additions)
    after = importing.with_additions(club, finish, len(games))
    counting = [each.game for each in listed if not each.void]
    report = ImportReport(
        games=len(games),
        tallies=len(brought),
        repeats=in_file - len(games) - len(brought),
        first_day=min((each.day for each in new), default=None),
        last_day=max((each.day for each in new), default=None),
        names=names.report(_games_by_person(found, names)),
        unread=list(dict.fromkeys(found.unread)),
        titles=titles_moved(club, counting, after, counting + games),
    )
    if not (games or brought or names.new_members):
        return Plan(report, [])
    figures = (
        {f"s{at}": seat.figures for at, (_, seat) in enumerate(each.seats) if seat.figures}
        for each in new
    )
    return Plan(report, in_parts(finish, map(staged, games, figures)), finish)


def _known_to_differ(found: Found) -> list[list[Who]]:
    games = [[seat.who for seat in game.seats] for game in found.games]
    everyone = {who for game in games for who in game} | {who for _, who in found.members}
    by_id = {who.member: who for who in everyone if who.member and not who.removed}
    return [*games, list(by_id.values())]


def _games_by_person(found: Found, names: Names) -> Counter[str]:
    seats = (seat for game in found.games for seat in game.seats if not seat.bot)
    return Counter(names.person(seat.who, seat.where).key for seat in seats)


def _games(club: Club, results: list[Result], names: Names, now: int, of: str) -> list[Game]:
    games: list[Game] = []
    removed_at = club.present_place(now)
    for number, (found, day, seats, source) in enumerate(results):
        if found.ended is not None and found.ended < now:
            when = replace(dating.ended_at(club, found.ended, now), day=day)
        else:
            when = dating.played_on(club, day, now)
        # Ratings follow the order of the games, which in an exported club need not be the dates'.
        if found.order and games:
            when = replace(when, place=max(when.place, games[-1].when.place + 1))
        stored = tuple(
            GameSeat(
                seat=f"s{at}" if seat.figures else "",
                member=names.member_for(person, removed_at),
                name=person.name,
                bot=seat.bot,
                score=seat.score,
                won=bool(seat.won),
                left=seat.left,
            )
            for at, (person, seat) in enumerate(seats)
        )
        own_id = source if is_game_id(source) else f"e{club.numbered + 1}-{number:06}"
        games.append(Game(id=own_id, when=when, seats=stored, imported=of, source=source))
    return games

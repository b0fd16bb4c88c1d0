"""Who each name in a file is in the club."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple, cast

from farkle.club_files.faults import Faults, Where
from farkle.club_files.reading.found import Who
from farkle.club_files.reading.words import folded, spelling
from farkle.clubs.club import Club
from farkle.protocol.club_files import Becomes, NameInFile
from farkle.protocol.saved_club import SavedMember
from farkle.rules.refusals import Refusal
from farkle.text import distinct_name, tidy_name


class Person(NamedTuple):
    key: str
    """The same for all spellings that mean them."""
    name: str
    becomes: Becomes
    member: str | None = None
    """Only if they are in the club already."""
    removed: bool = False


class Names:
    """Case and accents don't matter, except between two spellings that the file keeps apart."""

    def __init__(
        self,
        club: Club,
        together: Iterable[Sequence[Who]],
        redirected: Mapping[str, str],
        faults: Faults,
    ) -> None:
        """`together` are groups of names that can't be the same person, as those of one game."""
        self._club, self._faults = club, faults
        self._redirected = {spelling(name): to for name, to in redirected.items()}
        self._apart: set[str] = set()
        for group in together:
            alike = Counter(map(folded, {spelling(who.name) for who in group}))
            self._apart |= {name for name, count in alike.items() if count > 1}
        self._members = defaultdict(list)
        for member in club.present:
            self._members[folded(member.name)].append(member)
        self._people: dict[str, Person] = {}
        self._added: dict[str, str] = {}
        self.new_members: list[SavedMember] = []

    def person(self, who: Who, where: Where) -> Person:
        name = folded(who.name)
        if who.guest or who.removed:
            key = f"{who.member} {spelling(who.name)}\n"
        elif name in self._apart or len(self._members[name]) > 1:
            key = spelling(who.name)
        else:
            key = name
        if key not in self._people:
            self._people[key] = self._match(key, who, where)
        return self._people[key]

    def member_for(self, person: Person, removed_at: int) -> str | None:
        """Adds them if they are new. Only those who bring something are asked about."""
        if person.becomes == "new" and person.key not in self._added:
            name = person.name
            if not person.removed and self._members[folded(name)]:
                name = distinct_name(name, [each.name for each in self._members[folded(name)]])
            removed = removed_at if person.removed else None
            self.new_members.append(SavedMember(name=name, removed=removed))
            self._added[person.key] = f"m{len(self._club.members) + len(self.new_members)}"
        return person.member or self._added.get(person.key)

    def name_in_club(self, person: Person) -> str:
        return self._club.member(person.member).name if person.member else person.name

    def report(self, games: Mapping[str, int]) -> list[NameInFile]:
        """`games` are by key. It leaves out an export's guests and former members."""
        return [
            NameInFile(
                name=one.name, games=games.get(key, 0), becomes=one.becomes, member=one.member
            )
            for key, one in self._people.items()
            if not key.endswith("\n") and (one.becomes != "new" or key in self._added)
        ]

    def _match(self, key: str, who: Who, where: Where) -> Person:
        try:
            name = tidy_name(who.name)
        except Refusal:
            self._faults.add(where, "bad_name", who.name)
            return Person(key, who.name, "guest")
        if who.guest or who.removed:
            return Person(key, name, "guest" if who.guest else "new", removed=who.removed)
        if to := self._redirected.get(spelling(name)):
            if to in ("new", "guest", "skip"):
                return Person(key, name, cast(Becomes, to))
            return Person(key, name, "member", self._club.member(to).id)
        alike = self._members[folded(name)]
        exact = [each for each in alike if spelling(each.name) == spelling(name)]
        fitting = exact or ([] if folded(name) in self._apart else alike)
        if len(fitting) > 1:
            self._faults.add(where, "which_member", name)
        return Person(key, name, "member", fitting[0].id) if fitting else Person(key, name, "new")

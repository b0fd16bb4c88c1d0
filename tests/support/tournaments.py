"""A tournament on a stack, as its keeper runs it."""

from tests.support.clubs import Club
from tests.support.waiting import eventually


class Night:
    def __init__(self, club, keeper, id):
        self.club, self.keeper, self.id = club, keeper, id

    @classmethod
    async def open(cls, stack, keeper, *others, players=8, **fields):
        """Those with a socket are m1, m2 and so on. Games go to 1000, with no last round."""
        club = await Club.found(stack, keeper, *others)
        await club.do(keeper, "configure_club", preset="basic", rules={"target": 1000})
        names = [f"P{number}" for number in range(len(others) + 2, players + 1)]
        if names:
            await club.do(keeper, "add_members", names=names)
        fields = {"name": "Spring", "members": [f"m{n}" for n in range(1, players + 1)]} | fields
        return cls(club, keeper, (await club.do(keeper, "open_tournament", **fields))["tournament"])

    async def do(self, type, by=None, **fields):
        await self.club.do(by or self.keeper, type, tournament=self.id, **fields)
        return self.view()

    async def refused(self, type, by=None, **fields):
        return await self.club.refused(by or self.keeper, type, tournament=self.id, **fields)

    def view(self):
        return self.club.get(f"/tournaments/{self.id}").json()

    async def reaches(self, phase):
        return await eventually(lambda: (view := self.view())["phase"] == phase and view)

    async def on_paper(self, round, score=lambda member: 100 * int(member[1:])):
        """Plays a whole round. By default, the higher a member's number, the better they do."""
        for table in (await self.do("start_round", round=round))["tables"]:
            seats = [{"member": each, "score": score(each)} for each in table["members"]]
            view = await self.do(
                "enter_table_result", round=round, table=table["number"], seats=seats
            )
        return view


def places(view):
    return [(row["member"], row["place"]) for row in view["standings"]]

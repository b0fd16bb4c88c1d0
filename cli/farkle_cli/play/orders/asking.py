"""Orders that show something and change nothing."""

from farkle.rules import Refusal
from farkle_cli.play.orders.base import AtTable, Lines, order
from farkle_cli.play.words import narration
from farkle_cli.play.words.hints import advice_lines
from farkle_cli.play.words.rules import scoring_card
from farkle_cli.play.words.sheet import sheet_lines

_STORY_MOVES = 20


class Asking(AtTable):
    @order("hint", "ask the solver, if the host allows it or you are watching")
    async def hint(self, rest: str) -> Lines:
        view = self.view
        if not view.has_advice:
            raise Refusal("Hints are for a turn of Farkle.")
        if view.my_seats and not view.hints:
            raise Refusal("The host has not allowed hints at this table.")
        lines = advice_lines(await self.client.advise(), view.turn)
        late = self.client.state.step != view.state.step
        return ["This hint is for an earlier throw.", *lines] if late else lines

    @order("scores", "who is here, and their scores")
    async def scores(self, rest: str) -> Lines:
        return narration.scores(self.view)

    @order("sheet", "the score sheet: every turn by round")
    async def sheet(self, rest: str) -> Lines:
        return sheet_lines(await self.client.sheet())

    @order("story", "the latest moves of this game, such as those that you missed")
    async def story(self, rest: str) -> Lines:
        moves, view = (await self.client.recall()).moves[-_STORY_MOVES:], self.view
        lines = []
        for move in moves:
            told = " ".join(filter(None, (narration.narrate(each, view) for each in move.events)))
            lines.append(f"By the house: {told}" if move.house else told)
        return lines or ["There are no moves to tell of."]

    @order("rules", "what scores at this table")
    async def rules(self, rest: str) -> Lines:
        view = self.view
        card = scoring_card(view.rules) if view.rules else []
        return [
            view.how_to_play,
            *view.house_words,
            *(f"{label}: {value}." for label, value in card),
        ]

    @order("link", "the invitation, and the review of a finished game")
    async def link(self, rest: str) -> Lines:
        visit = self.visit
        lines = [f"Invite others with {visit.invitation}", visit.invitation_caveat]
        if game := self.view.game_to_review:
            lines.append(f"Review the game at {visit.review(game)}")
        return lines

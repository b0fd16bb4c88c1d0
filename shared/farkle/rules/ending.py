"""What follows a turn: the next one, the last round, overtime or the win."""

from dataclasses import replace

from farkle.rules.events import GameEvent, LastRound, LastRoundOff, Overtime, Won
from farkle.rules.game import Game, Offer, Outcome, Turn


def end_turn(game: Game, seat: str, offer: Offer | None = None, passed: bool = False) -> Outcome:
    """Once the bell has rung, the game ends after the last seat's turn, with no overtime."""
    if passed != (seat in game.passed):
        others = tuple(each for each in game.passed if each != seat)
        game = replace(game, passed=(*others, seat) if passed else others)
    outcome = _pass_the_dice(game, seat, offer)
    if not (game.bell and outcome.game.turn):
        return outcome
    order = [player.id for player in game.players]
    goes_on = order.index(outcome.game.turn.player) > order.index(seat)
    if goes_on and outcome.game.overtimes == game.overtimes:
        return outcome
    return _at_the_bell(game)


def after_correction(game: Game, seat: str) -> Outcome:
    """A mended total brings on the ending, or calls it off, as a banked one would."""
    to_move = seat in game.waiting_for
    if game.rules.turns or (seat in game.last_turns and seat not in game.reached):
        return Outcome(game)  # the end of their turn will weigh it
    if to_move and not game.reached and _at_target(game, seat):
        return end_turn(game, seat)
    return _weigh_total(game, seat)


def fall_short(game: Game, seat: str) -> Outcome:
    """This seat is out, or below the target. If it was the closer, the next in `reached` is."""
    reached = [each for each in game.reached if each != seat]
    if game.rules.ending == "unbeaten":
        reached.sort(key=lambda each: -game.player(each).score)
    after = replace(game, reached=tuple(reached), last_turns=game.last_turns if reached else ())
    if game.closer != seat:
        return Outcome(after)
    closer = after.closer
    return Outcome(after, (LastRound(closer, game.scores[closer]) if closer else LastRoundOff(),))


def win(game: Game, seat: str, instant: bool = False) -> Outcome:
    over = replace(game, winner=seat, turn=None, reached=(), last_turns=(), step=game.step + 1)
    return Outcome(over, (Won(seat, instant=instant or None),))


def _at_the_bell(game: Game) -> Outcome:
    """The best score wins, and equals share it. A seat that was skipped at 0 doesn't count."""
    playing = [each for each in game.still_in if each.score or each.id not in game.passed]
    rivals = playing or game.still_in
    best = max(each.score for each in rivals)
    first, *level = (each.id for each in rivals if each.score == best)
    return win(replace(game, level=tuple(level)), first)


def _pass_the_dice(game: Game, seat: str, offer: Offer | None) -> Outcome:
    """The first to reach the target is the closer, and everyone else has one last turn."""
    if game.rules.turns:
        return _end_counted_turn(game, seat, offer)
    events: tuple[GameEvent, ...] = ()
    if game.reached or _at_target(game, seat):
        game, events = _weigh_total(game, seat)
    if game.winner:
        return Outcome(game, events)
    if game.reached:
        game = replace(game, last_turns=tuple(each for each in game.last_turns if each != seat))
        if not game.last_turns:
            return _after_last_round(game, seat)
    waiting = [each for each in game.after(seat) if not game.reached or each in game.last_turns]
    return Outcome(_hand_dice_to(game, waiting[0] if waiting else seat, seat, offer), events)


def _at_target(game: Game, seat: str) -> bool:
    player = game.player(seat)
    return player.score >= game.rules.target and not player.out


def _weigh_total(game: Game, seat: str) -> Outcome:
    """Where this seat's total puts it among those who have reached the target."""
    if not _at_target(game, seat):
        return fall_short(game, seat)
    if game.rules.ending == "first":
        return win(game, seat)
    score, closer = game.player(seat).score, game.closer
    if closer is None or (game.rules.ending == "unbeaten" and score > game.player(closer).score):
        reached = (seat, *(each for each in game.reached if each != seat))
        closing = replace(game, reached=reached, last_turns=game.after(seat))
        return Outcome(closing, (LastRound(seat, score),))
    return Outcome(game if seat in game.reached else replace(game, reached=(*game.reached, seat)))


def _end_counted_turn(game: Game, seat: str, offer: Offer | None) -> Outcome:
    """Once everyone has had their turns the best score wins, and of equal scores the earlier."""
    player = game.player(seat)
    game = game.with_player(replace(player, turns=player.turns + 1))
    for each in map(game.player, (*game.after(seat), seat)):
        if each.turns < game.rules.turns and not each.out:
            return Outcome(_hand_dice_to(game, each.id, seat, offer))
    return win(game, max(game.still_in, key=lambda each: (each.score, -each.scored_at)).id)


def _hand_dice_to(game: Game, seat: str, last: str, offer: Offer | None) -> Game:
    if offer:
        rules, player = game.rules, game.player(seat)
        unopened = rules.piggyback_opened and not player.opened
        no_room = rules.ceiling and player.score + offer.points >= rules.ceiling
        offer = None if unopened or no_room or seat == last else offer
    return replace(game, turn=Turn(seat, offer=offer), step=game.step + 1)


def _after_last_round(game: Game, last: str) -> Outcome:
    # max() keeps the earliest of equals, so a tie goes to whoever got there first.
    leader = max(game.reached, key=lambda seat: game.player(seat).score)
    ending = game.rules.ending
    if (ending == "overtime" and leader != game.closer) or (
        ending == "overtime_on_two" and len(game.reached) > 1
    ):
        return _overtime(game, last)
    return win(game, leader)


def _overtime(game: Game, last: str) -> Outcome:
    """All who reached the target play on from half of it. The others are out."""
    half, staying = game.rules.target // 2, game.reached
    players = tuple(
        replace(player, score=half) if player.id in staying else replace(player, out=True)
        for player in game.players
    )
    game = replace(game, players=players, reached=(), overtimes=game.overtimes + 1)
    game = replace(game, turn=Turn(game.after(last)[0]), step=game.step + 1)
    return Outcome(game, (Overtime(staying, half),))

"""Between a `Position`, which anyone may send, and the `Game` that it describes."""

from dataclasses import replace

from farkle.protocol.analysis import Advice, Position
from farkle.rules import (
    FARKLE_PRESETS,
    Game,
    Offer,
    Player,
    Refusal,
    Rules,
    Turn,
    as_dice,
    keep_table,
    keeps,
    preset_name,
)
from farkle.rules.catalogue import kind_of
from farkle.rules.lines import POINT
from farkle.rules.reasons import because
from farkle.rules.ruleset import MOST_SEATS
from farkle.rules.totals import FARKLES_PUNISHED
from farkle.strategy.chances.standing import clockwise
from farkle.strategy.position.charms import with_charms
from farkle.strategy.position.house_rules import after_misses, with_triple, with_turns_played
from farkle.strategy.position.loadouts import with_loadouts
from farkle.strategy.position.reachable import warning_for, why_unreachable
from farkle.strategy.position.refusal import impossible
from farkle.strategy.scope import why_no_advice
from farkle.strategy.turns.carry import triple_in

MOST_POINTS = 1_000_000
# The solver rates throws. So "roll or bank?" is put to it as a throw whose only scoring die is
# a 5: keeping that die leaves the points and the dice that were asked about.
_LAST_KEEP, _IDLE_DICE = (5,), (2, 2, 3, 3, 4)


def position_of(game: Game, preset: str) -> Position:
    """Fields that the rules don't use are left out."""
    rules, turn, seats = game.rules, game.turn, clockwise(game)
    assert turn
    players = [game.player(seat) for seat in seats]
    charms = tuple(each.charm.id if each.charm and not each.foiled else "" for each in players)
    return Position(
        preset=preset,
        rules=rules.changes_from(FARKLE_PRESETS[preset]) or None,
        scores=tuple(player.score for player in players),
        points=turn.points or None,
        dice=turn.dice or None,
        opened=tuple(player.opened for player in players) if rules.opening else None,
        farkles=tuple(player.farkles for player in players) if rules.farkle_penalty else None,
        closer=seats.index(game.closer) if game.closer else None,
        offer=turn.offer,
        turns_played=tuple(player.turns for player in players) if rules.turns else None,
        triple=triple_in(turn.aside, rules) or None,
        misses=turn.misses or None,
        alone=(len(players) == 1 and not rules.turns) or None,
        loadouts=tuple(tuple(map(kind_of, each.loadout)) for each in players)
        if rules.dice_budget
        else None,
        kinds=tuple(map(kind_of, game.hand)) if turn.kinds else None,
        charms=charms if any(charms) else None,
        charm_uses=tuple(each.uses for each in players) if any(charms) else None,
        doubled=turn.doubled or None,
    )


def game_at(position: Position) -> Game:
    """Seats are named by their place. Raises a `Refusal` for what can't occur in a game."""
    name = preset_name(position.preset)
    if name not in FARKLE_PRESETS:
        raise impossible(
            "High Roll has no choices to rate. Name a Farkle preset.", because("no_choices")
        )
    rules = FARKLE_PRESETS[name].but(position.rules)
    if reason := why_no_advice(rules):
        raise Refusal(reason, "cannot_advise")
    players = _players(position, rules)
    seats = [player.id for player in players]
    reached = tuple(
        player.id for player in players if player.score >= rules.target and not rules.turns
    )
    if reached and rules.ending == "first":
        raise impossible(
            f"That game is over: the first to {rules.target} wins at once.",
            because("game_over", rules.target),
        )
    if (
        rules.ceiling
        and max(*position.scores, players[0].score + (position.points or 0)) > rules.ceiling
    ):
        raise impossible(
            f"Under 'exact', no total passes {rules.target}.", because("past_exact", rules.target)
        )
    if rules.ending == "unbeaten":  # the leader is the closer, and whoever was passed plays again
        leaders = sorted(
            reached, key=lambda seat: (-players[int(seat)].score, seat == seats[0], int(seat))
        )
        reached = tuple(leaders)
    if seats[0] in (reached[:1] if rules.ending == "unbeaten" else reached):
        raise impossible(
            f"The player to move has reached {rules.target}, so has no turn left.",
            because("no_turn_left", rules.target),
        )
    closer = seats.index(reached[0]) if reached else None
    if position.closer not in (None, closer):
        raise impossible(
            f"The closer is the first after the mover with {rules.target} or more.",
            because("wrong_closer", rules.target),
        )
    last_turns = tuple(seats[: closer or 0])
    turn = with_triple(_turn(position, rules, seats[0]), position, rules)
    game = Game(rules, with_turns_played(players, position, rules), turn, reached, last_turns)
    return with_charms(with_loadouts(game, position), position)


def as_asked(position: Position, game: Game, advice: Advice) -> Advice:
    """The solver's advice on `game_at(position)`, as the answer to `position`."""
    moves = advice.moves
    if position.dice_left is not None:
        moves = tuple(
            replace(move, keep=(), places=None) for move in moves or () if move.keep == _LAST_KEEP
        )
    why = why_unreachable(position, game)
    return replace(advice, moves=moves, warning=warning_for(why) if why else None, unreachable=why)


def _players(position: Position, rules: Rules) -> tuple[Player, ...]:
    scores = position.scores
    if position.alone and len(scores) != 1:
        raise impossible(f"Someone who plays 'alone' has one score, not {len(scores)}.")
    if not (1 if rules.turns or position.alone else 2) <= len(scores) <= MOST_SEATS:
        raise impossible(
            f"Give the scores of 2 to {MOST_SEATS} players, not {len(scores)}.",
            because("player_count", MOST_SEATS),
        )
    opened = position.opened or tuple(score > 0 for score in scores)
    farkles = position.farkles or (0,) * len(scores)
    if not len(scores) == len(opened) == len(farkles):
        raise impossible(
            "'opened' and 'farkles' need one entry for each score.", because("one_each")
        )
    if min(farkles) < 0 or (max(farkles) >= FARKLES_PUNISHED and not rules.penalty_repeats):
        raise impossible(
            f"Farkles in a row are counted from 0 to {FARKLES_PUNISHED - 1}.",
            because("farkle_count", FARKLES_PUNISHED - 1),
        )
    for score, has_opened in zip(scores, opened, strict=True):
        _check_score(score, has_opened, rules)
    if not rules.farkle_penalty:
        farkles = (0,) * len(scores)
    return tuple(
        Player(str(place), score, opened=opened[place], farkles=farkles[place])
        for place, score in enumerate(scores)
    )


def _check_score(score: int, opened: bool, rules: Rules) -> None:
    if abs(score) > MOST_POINTS:
        raise impossible(
            f"A score can be rated up to {MOST_POINTS}.", because("score_too_high", MOST_POINTS)
        )
    restart = rules.target // 2 if rules.ending.startswith("overtime") else rules.target
    if score % POINT not in (0, restart % POINT if restart < rules.target else 0):
        raise impossible(
            f"A score is a multiple of {POINT}, and {score} is not.", because("score_step", score)
        )
    if rules.opening and score > 0 and not opened:
        raise impossible(f"A player with {score} points has opened.", because("has_opened", score))
    if rules.floor and score < 0:
        raise impossible(
            f"A score can't be {score}: these rules stop at 0.", because("below_zero", score)
        )
    if rules.farkle_penalty:
        return
    if score < 0:
        raise impossible(
            f"A score can't be {score}: these rules take no points away.",
            because("below_zero", score),
        )
    if rules.opening and opened and not score:
        raise impossible("A player with no points has not opened.", because("not_opened"))
    least = max(rules.opening, rules.min_bank)
    if 0 < score < min(least, restart) and not rules.charms:  # a head start may be less
        raise impossible(
            f"A score can't be {score}: the first bank is {least} or more.",
            because("below_first_bank", least),
        )


def _turn(position: Position, rules: Rules, seat: str) -> Turn:
    points, thrown = position.points or 0, position.dice or ()
    if position.dice_left is not None:
        return _turn_before_the_choice(position, position.dice_left, rules, seat)
    if position.misses is not None:
        _check_stake(points, 1, rules)
        return after_misses(position, rules, seat)
    if len(thrown) > rules.dice:
        raise impossible(
            f"This game has {rules.dice} dice, not {len(thrown)}.",
            because("dice_count", rules.dice),
        )
    dice = as_dice(thrown)
    if points and not dice:
        raise impossible(
            "A turn with points has dice on the table. Give the dice too, or how many are left.",
            because("needs_dice"),
        )
    if dice:
        _check_stake(points, len(dice), rules)
    if position.offer:
        _check_offer(position.offer, bool(dice), rules)
    return Turn(seat, dice, points=points, offer=position.offer)


def _turn_before_the_choice(position: Position, left: int, rules: Rules, seat: str) -> Turn:
    if position.dice or position.offer:
        raise impossible(
            "Give only one of a throw, an offer and the number of dice left.", because("only_one")
        )
    if not 1 <= left <= rules.dice:
        raise impossible(
            f"From 1 to {rules.dice} dice can be left to throw, not {left}.",
            because("dice_count", rules.dice),
        )
    if not position.points:
        raise impossible(
            "To choose between rolling and banking, give the turn's points too.",
            because("needs_points"),
        )
    _check_stake(position.points, left, rules)
    idle = _IDLE_DICE[: left % rules.dice]  # none for hot dice
    if keeps(_LAST_KEEP + idle, rules) != {_LAST_KEEP: POINT}:
        raise Refusal("With these 'lines', the coach needs the throw itself.", "cannot_advise")
    return Turn(seat, _LAST_KEEP + idle, points=position.points - keep_table(rules)[_LAST_KEEP])


def _check_offer(offer: Offer, thrown: bool, rules: Rules) -> None:
    if not rules.piggyback or thrown:
        raise impossible(
            "A turn is taken over only under piggyback, before the first throw.",
            because("no_offer"),
        )
    if not 1 <= offer.dice <= rules.dice or not offer.points:
        raise impossible(
            f"A turn to take over has points, and 1 to {rules.dice} dice.",
            because("bad_offer", rules.dice),
        )
    _check_stake(offer.points, offer.dice, rules)


def _check_stake(points: int, dice: int, rules: Rules) -> None:
    if not 0 <= points <= MOST_POINTS or points % POINT:
        raise impossible(
            f"A turn's points are a multiple of {POINT}, from 0 to {MOST_POINTS}.",
            because("turn_points", MOST_POINTS),
        )
    aside = rules.dice - dice or (rules.dice if points else 0)
    # House rules may price a line of five or six dice as low as they like.
    lines = (
        *(rules.low_straight, rules.high_straight, rules.full_straight, rules.full_house),
        *(rules.three_pairs, rules.four_and_pair, rules.two_triplets, rules.nothing),
    )
    least = min([aside * POINT, *(line for line in lines if line and aside >= 5)])
    if rules.lines or rules.charms:
        least = min(least, POINT)
    if points < least:
        raise impossible(
            f"With {dice} of {rules.dice} dice to throw, {aside} have been set aside, "
            f"so the turn's points are at least {least}, not {points}.",
            because("too_few_points", least),
        )

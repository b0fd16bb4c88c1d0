"""A game of Farkle as the table sees it."""

from farkle.games.kind import Scene, SharedFields
from farkle.protocol.record import Record
from farkle.protocol.state import (
    BestTurn,
    CharmOffer,
    FarkleState,
    LastRoundState,
    OptionState,
    SeatState,
    TurnState,
    UndoState,
)
from farkle.rules import FARKLE_PRESETS, Game, Rules, Turn, options, seed_hash
from farkle.rules.lines import POINT
from farkle.rules.ruleset import RuleValue
from farkle.rules.using_charms import why_no_use


def farkle_state(
    scene: Scene,
    rules: Rules,
    game: Game | None,
    best_turn: BestTurn | None = None,
    undo: UndoState | None = None,
) -> FarkleState:
    winner = game.winner if game else None
    return FarkleState(
        **scene.shared,
        phase=game.phase if game else "lobby",
        rules=house_rules(scene.shared["preset"], rules),
        target=rules.target,
        players=_in_game_order(scene.seats, game) if game else list(scene.seats.values()),
        turn=_turn_state(game),
        winners=game.winners if game else (),
        last_round=_last_round(game) if game else None,
        overtimes=(game and game.overtimes) or None,
        hints=scene.hints or None,
        best_turn=best_turn if winner and best_turn and best_turn.points else None,
        undo=undo,
        typed=(game and game.typed) or None,
        dice_budget=rules.dice_budget or None,
        round=game.player(game.turn.player).turns + 1
        if rules.turns and game and game.turn
        else None,
    )


def replayed_state(record: Record, game: Game) -> FarkleState:
    """The table as it stood at one moment of a recorded game."""
    players = [*record.players, *(move.player for move in record.moves if move.player)]
    shared = SharedFields(
        preset=record.preset,
        host=players[0].id,
        step=game.step,
        seed_hash=seed_hash(record.seed),
        waiting_for=game.waiting_for,
        game=record.game,
        real_dice=record.real_dice,
    )
    seats = {
        each.id: SeatState(
            id=each.id,
            owner=each.id,
            name=each.name,
            score=0,
            out=False,
            connected=True,
            wins=0,
            crest=each.crest,
            bot=each.bot,
            loadout=each.loadout,
            charm=each.charm,
        )
        for each in players
        if each.id in game.scores
    }
    return farkle_state(Scene(shared=shared, seats=seats), record.rules, game)


def house_rules(preset: str, rules: Rules) -> dict[str, RuleValue] | None:
    base = FARKLE_PRESETS.get(preset, rules)
    return None if rules == base else rules.changes_from(base)


def _in_game_order(seats: dict[str, SeatState], game: Game) -> list[SeatState]:
    opening = game.rules.opening
    before_first_throw = game.throws + game.typed == sum(len(p.opening_dice) for p in game.players)
    ordered = []
    for player in game.players:
        if seat := seats.pop(player.id, None):
            seat.score, seat.out, seat.farkles = player.score, player.out, player.farkles or None
            seat.must_open = opening if opening and not player.opened else None
            seat.opening_dice = (before_first_throw and player.opening_dice) or None
            if player.loadout and not game.winner:
                seat.loadout = tuple(die.id for die in player.loadout)
                charm = player.charm
                seat.charm, seat.charm_foiled = charm.id if charm else None, player.foiled or None
                seat.charm_uses = player.uses if charm and charm.uses else None
            ordered.append(seat)
    for seat in seats.values():
        seat.out = seat.next_game = True
    return [*ordered, *seats.values()]


def _turn_state(game: Game | None) -> TurnState:
    if game is None or game.turn is None:
        return TurnState(dice=(), aside=(), points=0, options=[])
    turn = game.turn
    can_roll = False if game.must_bank else None
    choices = [
        OptionState(
            keep=option.keep,
            points=option.points,
            can_bank=None if option.can_bank else False,
            can_roll=can_roll,
            no_bank=option.no_bank,
            jokers=option.jokers or None,
            bonus=option.bonus or None,
        )
        for option in options(game)
    ]
    return TurnState(
        dice=turn.dice,
        aside=turn.aside,
        points=turn.points,
        options=choices,
        offer=turn.offer,
        typed=turn.typed or None,
        tries_left=game.rules.last_die_tries - turn.misses if turn.misses else None,
        kinds=turn.kinds or None,
        aside_kinds=turn.aside_kinds or None,
        charm=_charm_offer(game, turn),
        doubled=turn.doubled or None,
    )


def _charm_offer(game: Game, turn: Turn) -> CharmOffer | None:
    if not (charm := game.player(turn.player).charm) or why_no_use(game, turn):
        return None
    face = charm.faces[0] if charm.faces else None
    return CharmOffer(effect=charm.effect, dice=charm.dice or None, face=face)


def _last_round(game: Game) -> LastRoundState | None:
    if game.closer is None:
        return None
    rules = game.rules
    best = max(game.player(seat).score for seat in game.reached)
    overtime_is_sure = rules.ending == "overtime_on_two" or (
        rules.ending == "overtime" and best > game.player(game.closer).score
    )
    enough = rules.target if overtime_is_sure else best + POINT
    only_level = rules.exact and enough > rules.target
    return LastRoundState(
        closer=game.closer,
        to_beat=best,
        to_survive=rules.target if only_level else enough,
        remaining=game.last_turns,
        only_level=only_level or None,
    )

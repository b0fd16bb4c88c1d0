"""`farkle verify`: replays a game's record, and checks every die and score."""

import io
import sys
from collections import Counter
from typing import TYPE_CHECKING, Annotated

import typer

from farkle_cli.failure import Failure

if TYPE_CHECKING:
    from farkle.protocol.record import Record
    from farkle.rules.dice import Die


def verify(
    source: Annotated[
        str,
        typer.Argument(
            metavar="FILE_OR_LINK", help="A downloaded record, a game's link, or - for stdin."
        ),
    ],
) -> None:
    """Check a finished game's dice and scores against its seed. Exit 1 if they don't hold."""
    from farkle.replay import Fault, replay
    from farkle_cli.analysis.record_format import parse_record
    from farkle_cli.analysis.record_source import read_source

    record = parse_record(read_source(source))
    try:
        for _ in replay(record):
            pass
    except Fault as fault:
        raise Failure(f"The record does not hold. {fault}") from None
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a name that the terminal can't spell
    print("\n".join(_describe(record)))


def _describe(record: "Record") -> list[str]:
    from farkle.replay import name_of
    from farkle.rules import FARKLE_PRESETS
    from farkle.rules.dice import EVERY_FACE, FACES, mark
    from farkle.text import tidy

    faces = [face for move in record.moves if not move.typed for face in move.dice or ()]
    possible = EVERY_FACE if record.jokers else FACES
    standings = sorted(record.scores.items(), key=lambda each: (-each[1], each[0]))
    # A record may claim any preset, so its rules are described by their nearest one.
    preset, changes = min(
        ((name, record.rules.changes_from(rules)) for name, rules in FARKLE_PRESETS.items()),
        key=lambda named: (named[0] != record.preset, len(named[1])),
    )
    facts = [
        ("Rules", ", ".join([preset, *(f"{name}={value}" for name, value in changes.items())])),
        *(("Score", f"{name_of(record, seat)}: {score}") for seat, score in standings),
        *(("Winner", name_of(record, seat)) for seat in record.winners),
        ("Faces", ", ".join(f"{mark(face)}: {faces.count(face)}" for face in possible)),
        *(("Dice", line) for line in _loaded_dice(record)),
        *([("Daily game", str(record.daily))] if record.daily else []),
        ("Seed hash", record.seed_hash),
        *(
            ("Entropy", f"{name_of(record, each.player)}: {tidy(each.entropy[:256])}")
            for each in record.entropy
        ),
    ]
    return [
        *_verdict(record, len(faces)),
        "",
        *(f"{label:<11}{fact}" for label, fact in facts),
        "",
        "The seed hash should be the one that your table showed before the game.",
    ]


def _loaded_dice(record: "Record") -> list[str]:
    """The weights are the record's own word, so any that the catalogue doesn't have are marked."""
    from farkle.replay import name_of, recorded_dice
    from farkle.rules import CATALOGUE, CHARMS
    from farkle.rules.weights import name_of_die, show_weights
    from farkle.text import tidy

    lines = []
    for player in record.players:
        for kind, count in Counter(player.loadout or ()).items():
            die, listed = recorded_dice(record)[kind], CATALOGUE.get(kind)
            name = tidy((name_of_die(kind) or kind)[:40])
            line = f"{name_of(record, player.id)}: {count} {name}, {show_weights(die)}"
            if record.rules.own_dice and ":" in kind:
                line += " (the player's own)" if _is_as_defined(die) else " (not as it was defined)"
            elif listed is None:
                line += " (not in this version's catalogue)"
            elif listed.die != die:
                line += f" (this version's catalogue has {show_weights(listed.die)})"
            lines.append(line)
        if player.charm:
            charm, known = (record.charms or {})[player.charm], CHARMS.get(player.charm)
            note = "" if known and known.charm == charm else " (not as in this version's catalogue)"
            lines.append(f"{name_of(record, player.id)}: the charm {tidy(player.charm[:40])}{note}")
    return lines


def _is_as_defined(die: "Die") -> bool:
    """Whether an own die was thrown with the weights that the table was shown, which are its id."""
    from farkle.rules import BadDice
    from farkle.rules.weights import read_weights

    try:
        return read_weights(die.id).odds == die.odds
    except BadDice:
        return False


def _verdict(record: "Record", seeded_dice: int) -> list[str]:
    from farkle.replay import name_of

    moves = record.moves
    unchecked = {
        "Throws of real dice, typed in": [move.seat for move in moves if move.typed],
        "Turns entered as a total": [move.seat for move in moves if move.type == "score"],
        "Totals set by the host": [move.seat for move in moves if move.type == "correct"],
        "Turns mended by the host": [move.seat for move in moves if move.type == "mend"],
    }
    lines = [
        f"  {what}: "
        + ", ".join(f"{name_of(record, seat)} {n}" for seat, n in Counter(seats).items())
        for what, seats in unchecked.items()
        if seats
    ]
    if lines:
        lines[:0] = [
            f"The record holds: all {len(moves)} moves follow from its rules, and the "
            f"{seeded_dice} dice that the server threw follow from its seed.",
            "These can't be checked, and rest on the players' word:",
        ]
    else:
        lines = [
            f"The record holds: all {len(moves)} moves and {seeded_dice} dice follow from "
            f"its seed{', weights' if record.weights else ''} and rules."
        ]
    if undone := sum(move.type == "undo" for move in moves):
        lines.append(f"Moves taken back: {undone}. None of them threw the server's dice.")
    return lines

"""What the table is waiting for, and what to type."""

from farkle_cli.play.dice import dice_count, faces, faces_and_kinds, jokers_as
from farkle_cli.play.view import View
from farkle_cli.play.words.narration import headline, scores


def is_up_to_me(view: View) -> bool:
    """Whether the table could wait for ever, were we to wait for it."""
    for_the_host = view.paused or view.state.phase in ("lobby", "setup")
    startable = view.has_enough_players or view.state.phase != "lobby"
    return (
        bool(view.mover)
        or view.state.phase == "finished"
        or (view.is_host and for_the_host and startable)
    )


def question(view: View) -> list[str]:
    turn, lines = view.turn, [headline(view)]
    if view.state.phase == "finished":
        lines = scores(view)
    if view.dice_budget and view.my_seats and not view.in_play:
        which = "any" if view.house_rules.get("own_dice") else f"{view.dice_budget} worth"
        lines.append(f"Type dice to list the dice, and loadout to pick {which}.")
        lines += ["Type wear to list the charms."] * bool(view.house_rules.get("charms"))
    if view.may_start:
        lines.append("Type start." if view.has_enough_players else "Invite someone, or type bot.")
    elif choices := view.dice_choices:
        lines.append(f"Type dice and a number from {choices[0]} to {choices[-1]}.")
    elif view.picker and turn.dice:
        return _keep_question(view, view.name(view.picker.id))
    elif view.scoring_for and not turn.dice:
        lines += [view.stakes, _entry_question(view)]
    elif view.mover and (offer := turn.offer):
        taken = f"{offer.points} with {dice_count(offer.dice)}"
        lines += [view.stakes, f"Type roll, or take to go on from {taken}."]
    elif view.mover:
        lines += [view.stakes, "Type roll."]
    return lines


def _keep_question(view: View, name: str) -> list[str]:
    turn = view.turn
    keeps = ", or ".join(
        f"{faces(option.keep)}{jokers_as(option.jokers)} for {option.points}"
        + (" (no bank)" if option.can_bank is False else "")
        for option in reversed(turn.options)
    )
    dice = faces_and_kinds(turn.dice, turn.kinds) if turn.kinds else faces(sorted(turn.dice))
    so_far = f" The turn has {turn.points} so far." if turn.points else ""
    verbs = "Type the next throw or bank" if turn.typed else "Roll or bank"
    if any(option.can_roll is False for option in turn.options):
        verbs = "Bank"
    lines = [f"{name}, your dice are {dice}.{so_far}", view.stakes, f"{verbs}, keeping {keeps}."]
    if turn.charm:
        how = "charm and the dice for it, as in charm 2" if turn.charm.dice else "charm"
        if not turn.options:
            return [*lines[:2], f"Type {how}, or forgo to give the turn up."]
        lines.append(f"Or type {how}.")
    if turn.kinds and len(set(turn.kinds)) > 1:
        lines.append("To choose between like faces, name their places, as in roll at 1 3.")
    return lines


def _entry_question(view: View) -> str:
    turn = view.turn
    if view.state.phase == "ordering" or turn.tries_left:
        ways = ["the face thrown"]
    else:
        ways = ["the turn's points", "farkle", "the faces thrown"]
    if offer := turn.offer:
        ways.append(f"take and the faces of {dice_count(offer.dice)} to go on from {offer.points}")
    if view.mover:
        ways.append("roll for the server's dice")
    return f"Type {', or '.join(ways)}."

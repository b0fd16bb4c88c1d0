"""The games that the terminal can show. To add one, subclass `View` and name it here."""

from farkle.protocol.state import State
from farkle_cli.failure import Failure
from farkle_cli.play.games.farkle import FarkleView
from farkle_cli.play.games.high_roll import HighRollView
from farkle_cli.play.view import View

VIEWS: dict[str, type[View]] = {"farkle": FarkleView, "high_roll": HighRollView}
VIEW_BY_PRESET = {preset: view for view in VIEWS.values() for preset in view.presets}


def view_of(state: State, me: str) -> View:
    if state.kind not in VIEWS:
        raise Failure("This table plays a game that the terminal can't show.")
    return VIEWS[state.kind](state, me)

"""The rules of Farkle and High Roll: pure, with time and dice passed in.

>>> score("123455")
550
>>> dice = ScriptedDice("133652", "26665")
>>> game = new_game(SPRINT.but(opening_die=False), ["ada", "bo"])
>>> game, events = play(game, Roll("ada"), dice)
>>> game, events = play(game, Roll("ada", keep="1"), dice)
>>> game, events = play(game, Bank("ada", keep="666"), dice)
>>> game.scores
{'ada': 700, 'bo': 0}
"""

from farkle.rules.card import CardLine, scoring_card, with_lines
from farkle.rules.catalogue import CATALOGUE, loadout_of, price_of
from farkle.rules.charms.catalogue import CHARMS
from farkle.rules.charms.charm import Charm
from farkle.rules.dice import (
    JOKER,
    Dice,
    DiceSource,
    Die,
    Loadout,
    ScriptedDice,
    SeededDice,
    as_dice,
    seed_hash,
)
from farkle.rules.game import Game, Offer, Outcome, Player, Turn, new_game
from farkle.rules.high_roll import HighRoll, HighRollRules
from farkle.rules.moves import (
    Bank,
    Correct,
    GiveUp,
    Leave,
    Mend,
    Move,
    Pass,
    Ring,
    Roll,
    Score,
    Sit,
    TurnMove,
    UseCharm,
    cautious_move,
    play,
)
from farkle.rules.presets import (
    BASIC,
    CLASSIC,
    DUEL,
    FARKLE_PRESETS,
    FIVE_DICE,
    LOADED,
    MARATHON,
    PRESETS,
    RUSH,
    SPRINT,
    ZILCH,
    preset_name,
)
from farkle.rules.refusals import (
    BadDice,
    BadRules,
    BadScore,
    BelowMinimum,
    BelowOpening,
    IllegalKeep,
    MustBank,
    MustRoll,
    NotYourTurn,
    OverBudget,
    OverTarget,
    Refusal,
    RoomFull,
    TooFewPlayers,
    WrongPhase,
)
from farkle.rules.ruleset import Rules
from farkle.rules.scoring import keep_table, keeps, score
from farkle.rules.turn import Option, options

__all__ = [
    "BASIC",
    "CATALOGUE",
    "CHARMS",
    "CLASSIC",
    "DUEL",
    "FARKLE_PRESETS",
    "FIVE_DICE",
    "JOKER",
    "LOADED",
    "MARATHON",
    "PRESETS",
    "RUSH",
    "SPRINT",
    "ZILCH",
    "BadDice",
    "BadRules",
    "BadScore",
    "Bank",
    "BelowMinimum",
    "BelowOpening",
    "CardLine",
    "Charm",
    "Correct",
    "Dice",
    "DiceSource",
    "Die",
    "Game",
    "GiveUp",
    "HighRoll",
    "HighRollRules",
    "IllegalKeep",
    "Leave",
    "Loadout",
    "Mend",
    "Move",
    "MustBank",
    "MustRoll",
    "NotYourTurn",
    "Offer",
    "Option",
    "Outcome",
    "OverBudget",
    "OverTarget",
    "Pass",
    "Player",
    "Refusal",
    "Ring",
    "Roll",
    "RoomFull",
    "Rules",
    "Score",
    "ScriptedDice",
    "SeededDice",
    "Sit",
    "TooFewPlayers",
    "Turn",
    "TurnMove",
    "UseCharm",
    "WrongPhase",
    "as_dice",
    "cautious_move",
    "keep_table",
    "keeps",
    "loadout_of",
    "new_game",
    "options",
    "play",
    "preset_name",
    "price_of",
    "score",
    "scoring_card",
    "seed_hash",
    "with_lines",
]

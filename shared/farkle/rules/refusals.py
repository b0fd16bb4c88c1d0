"""Why something may not be done: a code for programs and a sentence for people."""


class Refusal(Exception):
    code = "refused"

    def __init__(self, message: str, code: str | None = None) -> None:
        super().__init__(message)
        self.message = message
        if code:
            self.code = code


class BadRules(Refusal, ValueError):
    code = "bad_rules"


class BadDice(Refusal, ValueError):
    code = "bad_dice"


class WrongPhase(Refusal):
    code = "wrong_phase"


class TooFewPlayers(Refusal):
    code = "too_few_players"


class RoomFull(Refusal):
    code = "room_full"


class NotYourTurn(Refusal):
    code = "not_your_turn"


class IllegalKeep(Refusal):
    code = "illegal_keep"


class BelowOpening(Refusal):
    code = "below_opening"


class BelowMinimum(Refusal):
    code = "below_minimum"


class MustRoll(Refusal):
    code = "must_roll"


class MustBank(Refusal):
    code = "must_bank"


class OverTarget(Refusal):
    code = "over_target"


class BadScore(Refusal, ValueError):
    code = "bad_score"


class CannotUndo(Refusal):
    code = "cannot_undo"


class OverBudget(Refusal):
    code = "over_budget"


class CannotMend(Refusal):
    code = "cannot_mend"

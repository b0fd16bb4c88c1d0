"""Why something may not be done: a code for programs and a sentence for people."""

from farkle.rules.reasons import Why


class Refusal(Exception):
    code = "refused"

    def __init__(self, message: str, code: str | None = None, why: Why | None = None) -> None:
        super().__init__(message)
        self.message = message
        self.why = why
        if code:
            self.code = code

    @property
    def label(self) -> str:
        """The code and its cause as one word, which is how they pass between services."""
        if not (why := self.why):
            return self.code
        parts = (self.code, why.reason, why.rule, why.figure)
        return ":".join("" if part is None else str(part) for part in parts)

    @staticmethod
    def labelled(message: str, label: str) -> "Refusal":
        code, *cause = label.split(":")
        if not cause:
            return Refusal(message, code)
        reason, rule, figure = cause
        return Refusal(message, code, Why(reason, rule or None, int(figure) if figure else None))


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


class CannotCharm(Refusal):
    code = "cannot_charm"

"""The rules as data, so that no client has to work out a scoring card or a range again."""

from farkle.protocol.encoding import encode
from farkle.protocol.rulebook import Rulebook, RuleList, RulesQuestion
from farkle.rules import FARKLE_PRESETS, preset_name, scoring_card, with_lines
from farkle.rules.card import keeps_by_digits
from farkle.rules.dice import digits
from farkle.rules.lines import lines_to_confirm
from farkle.rules.ruleset import RULE_NAMES, describe_rule
from farkle_gateway import limits
from farkle_gateway.hub import Hub
from farkle_gateway.routing.retry import question_deadline

RULE_LIST = RuleList(rules=tuple(map(describe_rule, RULE_NAMES)))


async def ask_rulebook(hub: Hub, address: str, question: RulesQuestion) -> bytes:
    """A `Rulebook`, or a `bad_rules`. Only scoring lines can make it slow enough for an errand."""
    hub.limits.spend(limits.LOOKUPS, address)
    if question.lines or (question.rules or {}).get("lines"):
        return await hub.errands.run(address, question_deadline(), encoded_rulebook, question)
    return encoded_rulebook(question)


def encoded_rulebook(question: RulesQuestion) -> bytes:
    return encode(rulebook(question))


def rulebook(question: RulesQuestion) -> Rulebook:
    preset = FARKLE_PRESETS[preset_name(question.preset, FARKLE_PRESETS)]
    rules = with_lines(preset.but(question.rules), {c.dice: c.worth for c in question.lines or ()})
    return Rulebook(
        rules=rules,
        changes=rules.changes_from(preset),
        card=scoring_card(rules),
        keeps=keeps_by_digits(rules),
        to_confirm=tuple(map(digits, lines_to_confirm(rules))) or None,
    )

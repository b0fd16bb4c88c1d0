"""Calls each function that the gateway sends, and sends back its result or its refusal."""

import logging

from farkle.children.pipe import Parent
from farkle.clock import CLOCK
from farkle.logs import configure_logs
from farkle.rules.refusals import Refusal

configure_logs("gateway", "WARNING")
gateway = Parent()
while True:
    clock, work, arguments = gateway.receive()
    vars(CLOCK).update(clock)  # the gateway's, which knows when the calendar was wrong
    try:
        outcome = work(*arguments)
    except Refusal as refusal:
        outcome = refusal
    except Exception:
        logging.getLogger(__name__).exception("an errand failed")
        outcome = Refusal("The server could not work that out.", "internal")
    gateway.send(outcome)

"""How long the services wait for each other and for clients, as one value that tests can shrink."""

from dataclasses import dataclass


@dataclass(slots=True)
class Timeouts:
    """In seconds."""

    # Noticing that a service has died, and clearing up after it.
    renew: float = 1.5
    """Between two renewals of a service's lease."""
    lease: float = 6
    abandoned: float = 1.5
    """An entry that has been another worker's for this long is taken over."""
    reclaim: float = 0.5
    """Between two looks for abandoned entries."""
    janitor_round: float = 1
    dead_consumer: float = 10
    """A worker with no lease that has been idle for this long is taken out of its group."""

    # Housekeeping.
    space_check: float = 5
    first_compaction: float = 300
    """After a start, for the deletions that were under way."""
    compaction: float = 23 * 3600

    # The gateway.
    hello: float = 10
    answer: float = 4.6
    """Clients are promised an answer within 5 s."""
    probe: float = 1.5
    """For a worker to show /readyz that it is there."""

    # The workers.
    newer_worker: float = 30
    """An entry that we can't read waits this long for a newer worker, before we give up on it."""
    quarantine: float = 45
    downtime: float = 5
    """A countdown that is later than this ran out while no engine ran."""

    # The solver.
    bot_move: float = 4
    """After this, a bot makes a plain move without the solver."""
    question: float = 20
    job_claim: float = 6
    """A job whose engine has been silent for this long goes to another."""

    @property
    def grace(self) -> float:
        """After an outage, live gateways get this long to renew before a lease counts as lapsed."""
        return self.lease / 2

    @property
    def legacy_answer(self) -> float:
        """Longer than for other clients, as High Roll's old ones never try again by themselves."""
        return 3 * self.answer


TIMEOUTS = Timeouts()


def in_ms(seconds: float) -> int:
    return round(seconds * 1000)

"""The Lua scripts, each behind one typed function that gives the command to run it."""

from farkle.store.redis.scripts.backups import open_snapshot, preserve, read_snapshot, swap_in
from farkle.store.redis.scripts.commits import commit, ring_due, save_standings
from farkle.store.redis.scripts.jobs import JobKeys, job_add, job_claim, job_finish
from farkle.store.redis.scripts.lifetimes import (
    add_record,
    note_use,
    remove_outlived,
    take_over_expiries,
)
from farkle.store.redis.scripts.script import SCRIPTS
from farkle.store.redis.scripts.services import LeaseAction, lease, meta, renew_stream, shared_time
from farkle.store.redis.scripts.small import pick_quick, rescore, set_briefly

__all__ = [
    "SCRIPTS",
    "JobKeys",
    "LeaseAction",
    "add_record",
    "commit",
    "job_add",
    "job_claim",
    "job_finish",
    "lease",
    "meta",
    "note_use",
    "open_snapshot",
    "pick_quick",
    "preserve",
    "read_snapshot",
    "remove_outlived",
    "renew_stream",
    "rescore",
    "ring_due",
    "save_standings",
    "set_briefly",
    "shared_time",
    "swap_in",
    "take_over_expiries",
]

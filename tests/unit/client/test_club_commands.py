"""The Python client can say all that a club understands."""

import inspect
from datetime import date
from typing import get_args

import pytest

from farkle.client import Client
from farkle.protocol.clubs import ClubAnswer, ClubCommand

SAMPLES = {
    "bool": True,
    "int": 2,
    "rank_by": "wins",
    "seats": [{"member": "m1", "score": 4200}, {"name": "Cy", "score": 900}],
    "names": ["Ann", "Bob"],
    "members": ["m1", "m2", "m3", "m4"],
    "rules": {"target": 3000},
    "day": date(2026, 5, 4),
    "last_day": date(2026, 5, 4),
}
GIVEN_ALONE = {"member", "keeper_code"}


class Recorder(Client):
    async def send(self, command):
        self.sent = command
        return ClubAnswer(cause=command.id, club="key")


def sample(name, parameter):
    kind = (get_args(parameter.annotation) or [parameter.annotation])[0]
    return SAMPLES.get(name, SAMPLES.get(getattr(kind, "__name__", ""), f"a {name}"))


@pytest.mark.parametrize("command", get_args(ClubCommand), ids=lambda each: each.__name__)
async def test_each_has_a_method_that_sends_every_field(command):
    client = Recorder()
    name = command.model_fields["type"].default
    method = getattr(client, name)
    parameters = inspect.signature(method).parameters
    assert set(parameters) == command.model_fields.keys() - {"id", "type"}
    given = {field: sample(field, each) for field, each in parameters.items()}
    if name == "join_club":
        given = {field: value for field, value in given.items() if field not in GIVEN_ALONE}
    await method(**given)
    assert client.sent.model_dump(exclude={"id"}, exclude_none=True) == {"type": name, **given}

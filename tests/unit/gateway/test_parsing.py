import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from farkle.protocol.commands import ClientFrame
from farkle.protocol.frames import Frame
from farkle.rules import Refusal
from farkle_gateway.parsing import parse, readable_id
from farkle_gateway.sockets.legacy.inbound import command_from
from farkle_gateway.sockets.v1.output import error_frame

TYPES = [frame.model_fields["type"].default for frame in ClientFrame.__args__]
FIELDS = sorted({name for frame in ClientFrame.__args__ for name in frame.model_fields})
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters(), max_size=8),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner, max_size=3)
    ),
    max_leaves=6,
)
NEARLY_RIGHT = st.builds(
    lambda kind, fields: {"id": "a", **fields, "type": kind},
    st.sampled_from([*TYPES, "CMD_SET_DICE", "hold"]),
    st.dictionaries(st.sampled_from([*FIELDS, "payload"]), JSON, max_size=4),
)


@settings(max_examples=600, derandomize=True, deadline=None, database=None)
@given(st.binary(max_size=40) | (JSON | NEARLY_RIGHT).map(lambda value: json.dumps(value).encode()))
def test_any_frame_is_parsed_or_refused(data):
    try:
        outcome = parse(data)
    except Refusal as refusal:
        outcome = refusal
    if isinstance(outcome, Frame):
        assert parse(outcome.model_dump_json().encode()).type == outcome.type
    else:
        assert b'"code":"bad_message"' in error_frame(readable_id(data), outcome)
    assert command_from(data) is None or b"CMD_SET_DICE" in data


@pytest.mark.parametrize(
    ("data", "cause", "named"),
    [
        pytest.param(None, None, "text frame", id="binary"),
        pytest.param(b"roll", None, "Invalid JSON", id="not JSON"),
        pytest.param(b"[]", None, "object", id="not an object"),
        pytest.param(b'{"id":"a"}', "a", "'type'", id="no type"),
        pytest.param(b'{"id":"a","type":"tick"}', "a", "'type'", id="a service's own command"),
        pytest.param(b'{"id":7,"type":"start"}', None, "'id'", id="a number as id"),
        pytest.param(b'{"id":"a","type":"roll"}', "a", "'step'", id="no step"),
        pytest.param(
            b'{"id":"a","type":"roll","step":1,"keep":[true]}', "a", "keep", id="true as a 1"
        ),
        pytest.param(
            b'{"id":"a","type":"roll","step":1,"keep":["5"]}', "a", "keep", id="text as a die"
        ),
        pytest.param(
            b'{"id":"a","type":"chat","text":"\\ud800"}', None, "JSON", id="half a character"
        ),
        pytest.param(b"[" * 5000, None, "recursion", id="deep nesting"),
        pytest.param(b'{"id":"a","x":"%s"}' % (b"x" * 9000), "a", "8192", id="too long"),
    ],
)
def test_a_refusal_names_its_cause(data, cause, named):
    with pytest.raises(Refusal, match=named):
        parse(data)
    assert readable_id(data) == cause


def test_unknown_fields_are_ignored():
    assert parse(b'{"id":"a","type":"start","player":"someone else"}').type == "start"


@pytest.mark.parametrize("name", ["hold", "tick"])
def test_an_unknown_type_with_a_step_goes_to_the_game_as_it_came(name):
    frame = json.dumps({"id": "a", "type": name, "step": 3, "twice": True})
    move = parse(frame.encode())
    assert (move.type, move.id, move.name, move.frame) == ("added_move", "a", name, frame)

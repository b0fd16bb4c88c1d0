"""The API's description of itself is whole, and true of what the server says."""

import pytest
from jsonschema import Draft202012Validator

from tests.support.player import seat_all
from tests.support.stack import HTTP

JSON = "application/json"


@pytest.fixture(scope="module")
def api(stack):
    return stack.get("/api/v1/openapi.json").json()


def operations(api):
    return [(path, *each) for path, methods in api["paths"].items() for each in methods.items()]


def validator(document, schema):
    return Draft202012Validator(document).evolve(schema=schema)


def test_every_route_has_a_name_of_its_own_and_says_what_it_answers(api):
    names = [operation["operationId"] for _, _, operation in operations(api)]
    assert {"info", "odds", "sign_in"} <= set(names)
    assert [name for name in names if names.count(name) > 1] == []
    undescribed = [
        f"{method} {path}"
        for path, method, operation in operations(api)
        for content in [operation["responses"]["200"].get("content")]
        if not content or content.get(JSON) == {"schema": {}}
    ]
    assert undescribed == []


@pytest.mark.parametrize(
    ("method", "path", "body"),
    [
        ("get", "/api/v1/info", None),
        ("get", "/api/v1/dice", None),
        ("get", "/api/v1/regulars", None),
        ("post", "/api/v1/rules", {"preset": "sprint", "rules": {"target": 3000}}),
        ("post", "/api/v1/odds", {"preset": "sprint", "scores": [0, 500]}),
    ],
)
def test_questions_and_answers_fit_their_descriptions(stack, api, method, path, body):
    operation = api["paths"][path][method]
    if body:
        asked = validator(api, operation["requestBody"]["content"][JSON]["schema"])
        assert asked.is_valid(body)
        assert not asked.is_valid(body | {"preset": 5})
    answer = validator(api, operation["responses"]["200"]["content"][JSON]["schema"])
    answer.validate(HTTP.request(method, stack.url + path, json=body).json())
    assert not answer.is_valid({})


async def test_the_frames_of_a_game_fit_their_schema(stack, connect):
    frames = stack.get("/api/v1/schema.json").json()
    Draft202012Validator.check_schema(frames)
    assert frames["$defs"]["Create"]["properties"]["start"]["description"].startswith("Start the")
    sent = validator(frames, {"$ref": "#/$defs/ClientFrame"})
    heard = validator(frames, {"$ref": "#/$defs/ServerMessage"})
    sent.validate({"id": "a", "type": "create", "name": "Ada", "preset": "sprint"})
    sent.validate({"id": "b", "type": "bank", "step": 3, "keep": [1, 5]})
    assert not sent.is_valid({"id": "c", "name": "Ada"})
    ada, _ = await seat_all([await connect(stack.url) for _ in range(2)], preset="rush")
    started = await ada.do("start")
    heard.validate(started)
    assert not heard.is_valid(started | {"seq": "1"})


@pytest.mark.parametrize(
    ("method", "path", "allowed"),
    [
        ("POST", "/api/v1/info", "GET"),
        ("GET", "/api/v1/odds", "POST"),
        ("PUT", "/api/v1/me", "DELETE, GET, PATCH"),
        ("POST", "/", "GET, HEAD"),
    ],
)
def test_a_wrong_method_is_refused_like_anything_else(stack, method, path, allowed):
    answer = HTTP.request(method, stack.url + path)
    assert (answer.status_code, answer.headers["allow"]) == (405, allowed)
    assert answer.json() == {"code": "wrong_method", "message": f"This address takes {allowed}."}


def test_an_unknown_route_is_404_whatever_the_method(stack):
    answer = HTTP.post(f"{stack.url}/api/v1/nope")
    assert (answer.status_code, answer.json()["code"]) == (404, "not_found")

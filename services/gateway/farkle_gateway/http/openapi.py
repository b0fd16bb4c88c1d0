"""The API described by machine, from the types in the routes' signatures."""

import json
from functools import cache
from typing import Any

from fastapi import APIRouter, FastAPI
from fastapi.openapi.utils import get_openapi
from fastapi.routing import RouteContext, iter_route_contexts
from pydantic import TypeAdapter
from pydantic.json_schema import JsonSchemaMode

from farkle import __version__
from farkle.protocol.http import Problem
from farkle.protocol.schema import AS_ENCODED, AS_READ, ExplainedSchema, frames_schema
from farkle_gateway.http.requests import JsonBody
from farkle_gateway.http.responses import Json, json_response

Document = dict[str, Any]
_Body = tuple[Document, Any, JsonSchemaMode]
"""A place in the document that stands for a JSON body, with that body's type and direction."""


def description_routes(app: FastAPI) -> APIRouter:
    """Each document is made once. The routes are not async, so that happens on a thread."""
    router = APIRouter(prefix="/api/v1")
    api_json = cache(lambda: json.dumps(describe_api(app)).encode())
    frames_json = cache(lambda: json.dumps(frames_schema()).encode())

    @router.get("/openapi.json")
    def openapi() -> Json[Document]:
        """This document."""
        return json_response(api_json())

    @router.get("/schema.json")
    def frames() -> Json[Document]:
        """A JSON Schema of the frames of the websocket at /api/v1/ws."""
        return json_response(frames_json())

    return router


def describe_api(app: FastAPI) -> Document:
    """FastAPI gives the paths and parameters. It doesn't see the bodies, which we encode."""
    document = get_openapi(title="Farkle Tavern", version=__version__, routes=app.routes)
    contents: list[_Body] = []
    for route in iter_route_contexts(app.routes):
        for method in route.methods or ():
            if operation := document["paths"].get(route.path_format, {}).get(method.lower()):
                contents += _bodies(route, operation)

    shapes = {(shape, mode) for _, shape, mode in contents}
    schemas, shared = TypeAdapter.json_schemas(
        [(shape, mode, TypeAdapter(shape)) for shape, mode in shapes],
        ref_template="#/components/schemas/{model}",
        schema_generator=ExplainedSchema,
    )
    for holder, shape, mode in contents:
        holder["content"] = {"application/json": {"schema": schemas[shape, mode]}}
    document["components"] = document.get("components", {}) | {"schemas": shared["$defs"]}
    return document


def _bodies(route: RouteContext, operation: Document) -> list[_Body]:
    responses = operation["responses"]
    responses.pop("422", None)  # ours is a 400
    responses["default"] = {"description": "A refusal"}
    bodies: list[_Body] = [(responses["default"], Problem, AS_ENCODED)]
    if shape := getattr(route.endpoint.__annotations__["return"], "shape", None):
        bodies.append((responses["200"], shape, AS_ENCODED))
    for dependency in route.dependant.dependencies:
        if isinstance(dependency.call, JsonBody):
            operation["requestBody"] = {"required": True}
            bodies.append((operation["requestBody"], dependency.call.shape, AS_READ))
    return bodies

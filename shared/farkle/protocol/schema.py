"""The protocol's types as JSON Schema."""

import ast
import inspect
from functools import cache
from itertools import pairwise
from typing import Any

from pydantic import TypeAdapter
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaMode, JsonSchemaValue
from pydantic_core import core_schema

from farkle.protocol.commands import CLIENT_FRAME
from farkle.protocol.messages import SERVER_MESSAGE, Error, ErrorCode, Update

AS_READ: JsonSchemaMode = "validation"
AS_ENCODED: JsonSchemaMode = "serialization"


class WireSchema(GenerateJsonSchema):
    """The server reads a null as None, but its encoder leaves a None out altogether."""

    def nullable_schema(self, schema: core_schema.NullableSchema) -> JsonSchemaValue:
        if self.mode == AS_READ:
            return super().nullable_schema(schema)
        return self.generate_inner(schema["schema"])

    def default_schema(self, schema: core_schema.WithDefaultSchema) -> JsonSchemaValue:
        if self.mode == AS_READ:
            return super().default_schema(schema)
        return self.generate_inner(schema["schema"])

    def field_is_required(self, field: Any, total: bool) -> bool:
        inner = field["schema"]
        if inner["type"] == "default":
            return self._is_tag(inner["schema"])
        return self.mode == AS_READ or inner["type"] != "nullable"

    def dataclass_schema(self, schema: core_schema.DataclassSchema) -> JsonSchemaValue:
        described = super().dataclass_schema(schema)
        if schema["cls"] in (Update, Error):  # the only ones to send a null
            cause = described["properties"]["cause"]
            described["properties"]["cause"] = {"anyOf": [cause, {"type": "null"}]}
            described["required"].append("cause")
        return described

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False  # code generators would make a type of each title

    @staticmethod
    def _is_tag(schema: Any) -> bool:
        """A field such as `type` has a default for Python's sake, but is always on the wire."""
        return bool(schema["type"] == "literal" and len(schema["expected"]) == 1)


class ExplainedSchema(WireSchema):
    """Adds each field's docstring. pydantic could, but would read the source at every start."""

    def model_schema(self, schema: core_schema.ModelSchema) -> JsonSchemaValue:
        return _explained(super().model_schema(schema), schema["cls"])

    def dataclass_schema(self, schema: core_schema.DataclassSchema) -> JsonSchemaValue:
        return _explained(super().dataclass_schema(schema), schema["cls"])


def _explained(schema: JsonSchemaValue, shape: type) -> JsonSchemaValue:
    fields = schema.get("properties", {})
    for base in reversed(shape.__mro__):
        if base.__module__.startswith("farkle."):
            for name, text in _field_docstrings(base).items():
                if name in fields:
                    fields[name] = fields[name] | {"description": text}
    return schema


@cache
def _field_docstrings(shape: type) -> dict[str, str]:
    found = {}
    definition = ast.parse(inspect.getsource(shape)).body[0]
    for pair in pairwise(ast.iter_child_nodes(definition)):
        match pair:
            case ast.AnnAssign(target=ast.Name(name)), ast.Expr(ast.Constant(str(text))):
                found[name] = inspect.cleandoc(text)
    return found


def frames_schema() -> JsonSchemaValue:
    """Any frame of the websocket: a `ClientFrame` or a `ServerMessage`."""
    roots, shared = TypeAdapter.json_schemas(
        [("ClientFrame", AS_READ, CLIENT_FRAME), ("ServerMessage", AS_ENCODED, SERVER_MESSAGE)],
        schema_generator=ExplainedSchema,
    )
    return {
        "$schema": WireSchema.schema_dialect,
        "title": "The frames of Farkle Tavern's websocket",
        "anyOf": [{"$ref": f"#/$defs/{name}"} for name, _ in roots],
        "$defs": {
            **{name: schema for (name, _), schema in roots.items()},
            "ErrorCode": TypeAdapter(ErrorCode).json_schema(),
            **shared["$defs"],
        },
    }

"""The flags that `farkle odds` and `farkle dice` share."""

import json
from typing import Annotated

import typer

HouseRules = Annotated[
    list[str] | None,
    typer.Option(
        metavar="NAME=VALUE",
        help="A house rule, such as target=3000. Repeatable.",
        show_default=False,
    ),
]
AsJson = Annotated[bool, typer.Option("--json", help="Answer in JSON.")]


def in_json(answer: object) -> str:
    from farkle.protocol.encoding import encode

    return json.dumps(json.loads(encode(answer)))  # spaced for reading, unlike the wire's

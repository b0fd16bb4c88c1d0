"""Every failure is answered as a `Problem`, those that FastAPI finds by itself included."""

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.routing import iter_route_contexts
from starlette.requests import ClientDisconnect

from farkle.club_files.faults import BadRows
from farkle.protocol.club_files import FileProblem
from farkle.rules import Refusal
from farkle_gateway.http.responses import json_response, problem


def add_error_handlers(app: FastAPI) -> None:
    @app.exception_handler(Refusal)
    async def refused(request: Request, refusal: Refusal) -> Response:
        return problem(refusal)

    @app.exception_handler(BadRows)
    async def bad_rows(request: Request, bad: BadRows) -> Response:
        return json_response(
            FileProblem(code=bad.code, message=bad.message, faults=bad.faults), 400
        )

    @app.exception_handler(RequestValidationError)
    async def bad_parameter(request: Request, error: RequestValidationError) -> Response:
        first = error.errors()[0]
        return problem(Refusal(f"'{first['loc'][1]}': {first['msg']}.", "bad_message"))

    @app.exception_handler(ClientDisconnect)
    async def hung_up(request: Request, error: ClientDisconnect) -> Response:
        """Nobody hears this, but it keeps a lost connection out of the host's log."""
        return problem(Refusal("The request was cut short.", "bad_message"))

    @app.exception_handler(404)
    async def no_route(request: Request, error: Exception) -> Response:
        return problem(Refusal("There is nothing at this address.", "not_found"))

    @app.exception_handler(405)
    async def wrong_method(request: Request, error: Exception) -> Response:
        allowed = ", ".join(_methods_at(app, request.scope["path"]))
        response = problem(Refusal(f"This address takes {allowed}.", "wrong_method"))
        response.headers["Allow"] = allowed
        return response


def _methods_at(app: FastAPI, path: str) -> list[str]:
    """Starlette names only the first route's, though several may share an address."""
    routes = (each for each in iter_route_contexts(app.routes) if each.path_regex.match(path))
    return sorted({method for route in routes for method in route.methods or ()})

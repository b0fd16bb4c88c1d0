"""All the routes for a club's files, which share one bound on the work that is done at once."""

from fastapi import APIRouter

from farkle_gateway.clubs.files.aside import Aside
from farkle_gateway.clubs.files.export import export_routes
from farkle_gateway.clubs.files.imports import import_routes
from farkle_gateway.hub import Hub


def file_routes(hub: Hub) -> APIRouter:
    router, aside = APIRouter(), Aside()
    router.include_router(import_routes(hub, aside))
    router.include_router(export_routes(hub, aside))
    return router

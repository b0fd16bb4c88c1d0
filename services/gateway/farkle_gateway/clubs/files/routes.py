"""All the routes for a club's files, which share one bound on the work that is done at once."""

from fastapi import APIRouter

from farkle_gateway.clubs.files.books_child import BooksChild
from farkle_gateway.clubs.files.export import export_routes
from farkle_gateway.clubs.files.imports import import_routes
from farkle_gateway.hub import Hub


def file_routes(hub: Hub) -> APIRouter:
    router, child = APIRouter(), BooksChild()
    router.include_router(import_routes(hub, child))
    router.include_router(export_routes(hub, child))
    return router

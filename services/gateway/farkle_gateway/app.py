"""Every route of the gateway."""

from fastapi import FastAPI

from farkle_gateway.clubs.files.routes import file_routes
from farkle_gateway.clubs.manifest import manifest_routes
from farkle_gateway.clubs.routes import club_routes
from farkle_gateway.clubs.television import television_routes
from farkle_gateway.clubs.title_preview import title_preview_routes
from farkle_gateway.daily.routes import daily_routes
from farkle_gateway.http.api import api_routes
from farkle_gateway.http.errors import add_error_handlers
from farkle_gateway.http.health import health_routes
from farkle_gateway.http.openapi import description_routes
from farkle_gateway.http.pages import page_routes
from farkle_gateway.hub import Hub
from farkle_gateway.innkeeper.routes import innkeeper_routes
from farkle_gateway.players.coming_back import coming_back_routes
from farkle_gateway.players.routes import player_routes
from farkle_gateway.road.routes import road_routes
from farkle_gateway.sockets.routes import add_socket_routes


def create_app(hub: Hub) -> FastAPI:
    app = FastAPI(
        openapi_url=None,
        redirect_slashes=False,
        generate_unique_id_function=lambda route: route.name,
    )
    add_socket_routes(app, hub)
    app.include_router(health_routes(hub))
    app.include_router(api_routes(hub))
    app.include_router(club_routes(hub))
    app.include_router(title_preview_routes(hub))
    app.include_router(file_routes(hub))
    app.include_router(television_routes(hub))
    app.include_router(road_routes(hub))
    app.include_router(daily_routes(hub))
    app.include_router(player_routes(hub))
    app.include_router(coming_back_routes(hub))
    app.include_router(innkeeper_routes(hub))
    app.include_router(manifest_routes(hub))
    app.include_router(description_routes(app))
    app.include_router(page_routes(hub))  # last, as it takes every address outside the API
    add_error_handlers(app)
    return app

"""The routes by which a keeper brings a file in, and takes it back."""

from fastapi import APIRouter, Request
from pydantic import TypeAdapter, ValidationError

from farkle.clock import shown_date
from farkle.club_files.faults import too_large
from farkle.club_files.plan import Upload
from farkle.club_files.planning import plan_taking_back, preview_import
from farkle.clubs import importing
from farkle.protocol import club_files as f
from farkle.rules import Refusal
from farkle.text import tidy
from farkle_gateway import limits
from farkle_gateway.clubs.files.books_child import BooksChild
from farkle_gateway.clubs.files.importer import Importer, Keeper
from farkle_gateway.clubs.lookup import admit_keeper
from farkle_gateway.http.requests import read_body
from farkle_gateway.http.responses import Json, json_response
from farkle_gateway.hub import Hub
from farkle_gateway.players.bearer import TAKES_TOKEN

_FILE_NAME_LENGTH = 60
_ANY_FILE = {"requestBody": {"required": True, "content": {"application/octet-stream": {}}}}


def import_routes(hub: Hub, child: BooksChild) -> APIRouter:
    router = APIRouter(prefix="/api/v1/clubs/{link}", dependencies=[TAKES_TOKEN])
    importer = Importer(hub, child)

    @router.post("/import", openapi_extra=_ANY_FILE)
    async def import_file(
        link: str,
        request: Request,
        preview: bool = False,
        dates: f.DateOrder | None = None,
        names: str = "{}",
        file: str = "",
    ) -> Json[f.ImportReport]:
        """A workbook, a CSV or a whole club's file, all or nothing.

        `names` redirects names in the file, as in {"Bobby": "m2", "Beers": "skip"}; the others are
        `new` and `guest`. `file` is what the list of imports will call it. A refusal for its rows
        also has `faults`, each with its `sheet`, `row`, `kind` and `value`.
        """
        stored, _, player = await admit_keeper(hub, link, request)
        address = limits.address_of(request.client)
        hub.limits.spend(limits.CLUB_FILES, address)
        if (body := await read_body(request, f.MOST_FILE_BYTES)) is None:
            raise too_large()
        called = tidy(file)[:_FILE_NAME_LENGTH]
        upload = Upload("preview", body, called, dates, _redirected(names))
        if preview:
            return json_response(await child.run(preview_import, stored, upload))
        return json_response(await importer.bring(stored, Keeper(player, address), upload))

    @router.get("/imports")
    async def past_imports(link: str, request: Request) -> Json[f.PastImports]:
        _, club, _ = await admit_keeper(hub, link, request)
        imports = [
            f.PastImport(id=each.id, file=each.file, at=shown_date(each.at), games=each.games)
            for each in reversed(club.imports)
            if importing.can_take_back(each)
        ]
        return json_response(f.PastImports(imports=imports))

    @router.delete("/imports/{import_id}")
    async def take_back_import(
        link: str, import_id: str, request: Request, preview: bool = False
    ) -> Json[f.TakenBack]:
        stored, club, player = await admit_keeper(hub, link, request)
        going, address = importing.find(club, import_id), limits.address_of(request.client)
        if going is None or not importing.can_take_back(going):
            raise Refusal("The club has no such import to take back.", "not_found")
        hub.limits.spend(limits.CLUB_FILES, address)
        report, command = await child.run(plan_taking_back, stored, going)
        if not preview:
            await importer.send(stored, Keeper(player, address), command)
        return json_response(report)

    return router


def _redirected(names: str) -> dict[str, str]:
    try:
        return TypeAdapter(dict[str, str]).validate_json(names)
    except ValidationError:
        raise Refusal("""Give 'names' as in {"Bobby": "m2"}.""", "bad_message") from None

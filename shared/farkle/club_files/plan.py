"""What an import will send to its club, worked out before anything is changed."""

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from farkle.clubs.games import Correction, Game, Note
from farkle.protocol.club_files import DateOrder, ImportReport
from farkle.protocol.internal.club_imports import FinishImport, StagedGame, StagePart
from farkle.protocol.internal.clubs import SeatFigures
from farkle.store.clubs.stored import encode_game
from farkle.store.data.documents import to_document

_GAMES_A_PART, _BYTES_A_PART = 50, 50_000


class Upload(NamedTuple):
    id: str
    data: bytes
    file: str = ""
    dates: DateOrder | None = None
    names: Mapping[str, str] = {}
    """By name in the file, a member's id, or `new`, `guest` or `skip`."""
    with_records: bool = True
    """A saved club's records are each played through, which is most of the work."""


class Plan(NamedTuple):
    report: ImportReport
    parts: list[bytes]
    """Each a `StagePart` in JSON. There are none if the file adds nothing."""
    finish: FinishImport | None = None


def staged(
    game: Game,
    figures: Mapping[str, SeatFigures],
    record: Iterable[str] = (),
    corrected: bool = False,
    void: bool = False,
) -> StagedGame:
    documents = {"game": encode_game(game)}
    if figures:  # one note holds them all, since nothing more will be worked out
        documents["turns"] = to_document(Note(-1, dict(figures)), Note)
    if corrected:
        documents["correction"] = to_document(Correction(game.seats), Correction)
    if void:
        documents["void"] = b"1"
    texts = {about: each.decode() for about, each in documents.items()}
    return StagedGame(game.id, game.when.place, texts, list(record))


def in_parts(finish: FinishImport, games: Iterable[StagedGame]) -> list[bytes]:
    return [
        StagePart(of=finish.of, basis=finish.basis, part=at, games=some).model_dump_json().encode()
        for at, some in enumerate(_batches(games))
    ]


def _batches(games: Iterable[StagedGame]) -> Iterator[list[StagedGame]]:
    """At least one, since the first part is what begins an import."""
    batch: list[StagedGame] = []
    size = 0
    for game in games:
        if len(batch) >= _GAMES_A_PART or size >= _BYTES_A_PART:
            yield batch
            batch, size = [], 0
        batch.append(game)
        size += sum(map(len, (*game.documents.values(), *game.record)))
    yield batch

"""Writes the page's message types from `farkle.protocol`. With --check, fails if they drifted.

pydantic gives the JSON Schema, and json-schema-to-typescript turns it into TypeScript.
"""

import json
import subprocess
import sys
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter
from pydantic.json_schema import JsonSchemaValue

from farkle.players import grades
from farkle.protocol import (
    analysis,
    chart,
    club_files,
    club_views,
    commands,
    daily,
    dice,
    events,
    http,
    innkeeper,
    messages,
    pad,
    players,
    puzzles,
    review,
    road,
    rulebook,
    state,
    tournament_views,
)
from farkle.protocol.schema import AS_ENCODED, WireSchema
from farkle.rules import reasons

FRONTEND = Path(__file__).parent.parent / "frontend"
TARGET = FRONTEND / "src/protocol.ts"
HEADER = "// Generated from shared/farkle/protocol by scripts/generate_types.py. Do not edit."
EXPORTS: dict[str, Any] = {
    "ClientFrame": commands.ClientFrame,
    "BotLevel": commands.BotLevel,
    "BotPace": commands.BotPace,
    "Cheer": commands.Cheer,
    "ServerMessage": messages.ServerMessage,
    "ErrorCode": messages.ErrorCode,
    "RuleReason": reasons.RuleReason,
    "PositionReason": reasons.PositionReason,
    "TableEvent": events.Event,
    "State": state.State,
    "Position": analysis.Position,
    "ChartQuestion": chart.ChartQuestion,
    "BankChart": chart.BankChart,
    "DiceCatalogue": dice.DiceCatalogue,
    "WorthQuestion": dice.WorthQuestion,
    "BestQuestion": dice.BestQuestion,
    "LoadoutWorth": dice.LoadoutWorth,
    "Regulars": road.Regulars,
    "RoadView": road.RoadView,
    "Daily": daily.Daily,
    "Puzzle": puzzles.Puzzle,
    "Review": review.Review,
    "PresetInfo": http.PresetInfo,
    "RuleList": rulebook.RuleList,
    "RulesQuestion": rulebook.RulesQuestion,
    "Rulebook": rulebook.Rulebook,
    "ServerInfo": http.ServerInfo,
    "TablePreview": http.TablePreview,
    "Tables": http.Tables,
    "Problem": http.Problem,
    "ClubView": club_views.ClubView,
    "Standings": club_views.Standings,
    "RatingChart": club_views.RatingChart,
    "HeadToHead": club_views.HeadToHead,
    "TvCode": club_views.TvCode,
    "TvAnswer": club_views.TvAnswer,
    "PastGames": club_views.PastGames,
    "ImportReport": club_files.ImportReport,
    "PastImports": club_files.PastImports,
    "TakenBack": club_files.TakenBack,
    "FileProblem": club_files.FileProblem,
    "FileErrorCode": club_files.FileErrorCode,
    "MovedTitles": club_views.MovedTitles,
    "TournamentView": tournament_views.TournamentView,
    "MyClub": club_views.MyClub,
    "Me": players.Me,
    "ProfileChanges": players.ProfileChanges,
    "PadGame": pad.PadGame,
    "PadReceipt": pad.PadReceipt,
    "Devices": players.Devices,
    "DeviceCode": players.DeviceCode,
    "CodeAnswer": players.CodeAnswer,
    "PlayerKey": players.PlayerKey,
    "MyKnock": innkeeper.MyKnock,
    "Knocks": innkeeper.Knocks,
    "Ledger": innkeeper.Ledger,
    "KeeperAnswer": innkeeper.KeeperAnswer,
}
# Figures that the page must agree on.
CONSTANTS = {
    "FEWEST_GRADED_DECISIONS": grades.FEWEST_DECISIONS,
    "LEAST_COST_OF_A_SLIP": grades.LEAST_COST,
    "MOST_DRILLS": grades.MOST_DRILLS,
}
# These would shadow TypeScript's own globals.
RENAMED = {"Record": "GameRecord", "Error": "ErrorMessage"}
# Every rule has a default, but the server sends them all.
ALWAYS_WHOLE = {"Rules", "HighRollRules"}


def wire_schema() -> dict[str, JsonSchemaValue]:
    """Every type that the page knows, by its name in Python."""
    roots, shared = TypeAdapter.json_schemas(
        [(name, AS_ENCODED, TypeAdapter(shape)) for name, shape in EXPORTS.items()],
        schema_generator=WireSchema,
    )
    classes: dict[str, JsonSchemaValue] = shared["$defs"]
    for name, schema in classes.items():
        title = schema["title"] = RENAMED.get(name, name)
        if title in ALWAYS_WHOLE:
            schema["required"] = list(schema["properties"])
    return {name: schema for (name, _), schema in roots.items()} | classes


def generate() -> str:
    exports = [{"$ref": f"#/$defs/{name}"} for name in EXPORTS]
    schema = {"title": "Protocol", "anyOf": exports, "$defs": wire_schema()}
    command = [
        str(FRONTEND / "node_modules/.bin/json2ts"),
        *("--bannerComment", HEADER, "--additionalProperties=false", "--ignoreMinAndMaxItems"),
    ]
    types = subprocess.check_output(command, input=json.dumps(schema), encoding="utf-8")
    return types + "".join(f"export const {name} = {value};\n" for name, value in CONSTANTS.items())


if __name__ == "__main__":
    if "--check" not in sys.argv:
        TARGET.write_text(generate(), encoding="utf-8")
    elif TARGET.read_text(encoding="utf-8") != generate():
        sys.exit(f"{TARGET.name} is out of date: run scripts/generate_types.py")

"""What the released version said and stored holds today. See make_format_1.py for the samples."""

import json
import pkgutil
import shutil
import signal

import pytest

from farkle_cli.commands import build_app
from tests.compat.library import parameters
from tests.compat.traffic import FORMAT_1, compare, replay, sample
from tests.support.clocks import shifted
from tests.support.hosting import Up, farkle
from tests.support.player import play_until, seat_all

NOBODY_IS_LATE = {"FARKLE_AWAY_SECONDS": 10**10}
"""The players of the saved game have been away ever since it was saved."""


def upgraded(exchanges):
    """With the steps from CHANGELOG.md: the novice has a new name, and c12 names a `watcher`."""
    exchanges = json.loads(json.dumps(exchanges).replace("Pip the Potboy", "Tam the Stableboy"))
    removal = next(each["sent"] for each in exchanges if (each["sent"] or {}).get("id") == "c12")
    removal["watcher"] = removal.pop("seat")
    return exchanges


async def test_a_data_folder_opens_and_its_game_ends_as_it_did(tmp_path, connect):
    """Long after the expiries that it was stored with, which were a century."""
    shutil.copytree(FORMAT_1 / "data", tmp_path / "data")
    with Up(tmp_path / "data", **NOBODY_IS_LATE, **shifted(days=110 * 365)) as up:
        await replay(sample("saved-game.json"), up.url, connect)
        # Here and not on the shared stack, whose other tables would show in the lists.
        await replay(upgraded(sample("lobby.json")), up.url, connect)
        assert up.stop(signal.SIGTERM) == 0


async def test_a_backup_is_restored_and_its_game_ends_as_it_did(tmp_path, connect):
    restored = farkle("restore", FORMAT_1 / "game.backup", "--data", tmp_path / "data")
    assert restored.returncode == 0, restored.stderr
    with Up(tmp_path / "data", **NOBODY_IS_LATE) as up:
        await replay(sample("saved-game.json"), up.url, connect)
        assert up.stop(signal.SIGTERM) == 0


@pytest.mark.parametrize("record", sample("records.json"), ids=lambda record: record["preset"])
def test_a_record_still_verifies(record, tmp_path):
    (file := tmp_path / "record.json").write_text(json.dumps(record))
    assert not build_app(["verify"])(["verify", str(file)], standalone_mode=False)


async def test_a_record_has_all_that_a_released_one_had(stack, connect):
    players = await seat_all([await connect(stack.url) for _ in range(2)], preset="rush")
    await players[0].do("start")
    record = stack.get(f"/api/v1/games/{(await play_until(players))['game']}").json()
    released = sample("records.json")[0]
    assert record["rules"].keys() >= released["rules"].keys()
    assert record.keys() >= released.keys()
    assert record["format"] == released["format"]


def test_every_public_name_is_still_there_and_can_be_called_as_before():
    faults = []
    for name, released in sample("library.json").items():
        try:
            today = parameters(pkgutil.resolve_name(name))
        except (ImportError, AttributeError):
            faults.append(f"{name} is gone")
        else:
            if released is not None and not accepts_the_same_calls(released, today or []):
                faults.append(f"{name} took {released}, and takes {today}")
    assert faults == []


def accepts_the_same_calls(released, today):
    old, new = ([tuple(each.split(" ", 2)) for each in listed] for listed in (released, today))
    by_place = [each[:2] for each in old if each[1] != "KEYWORD_ONLY"]
    old_defaults, new_defaults = ({name: default for name, _, default in ps} for ps in (old, new))
    return (
        [each[:2] for each in new if each[1] != "KEYWORD_ONLY"][: len(by_place)] == by_place
        and old_defaults.keys() <= new_defaults.keys()
        and all(
            old_defaults[name] in ("required", default)
            if name in old_defaults
            else default != "required"
            for name, default in new_defaults.items()
        )
    )


@pytest.mark.parametrize(
    "today",
    [
        pytest.param({"player": "b", "host": "b"}, id="a field is gone"),
        pytest.param({"player": "b", "host": "b", "dice": [1, 6]}, id="a value differs"),
        pytest.param({"player": "b", "host": "c", "dice": [1, 5]}, id="it names someone else"),
    ],
)
def test_the_comparison_sees_a_change(today):
    released = {"player": "a", "host": "a", "dice": [1, 5]}
    compare(released, {"player": "b", "host": "b", "dice": [1, 5], "new": 1}, {}, "")
    with pytest.raises(AssertionError):
        compare(released, today, {}, "")

"""The entry point of Compose's Redis: mends the files in the current folder, then runs COMMAND.

`set-aside` in place of a command moves damaged files away. That image has a bare Python, so this
module and those that it imports use the standard library only.
"""

import os
import subprocess
import sys
from datetime import datetime
from pathlib import Path

from farkle_cli.host.storage.append_only import AppendOnlyFiles, Damage
from farkle_cli.host.storage.disk import full_disk, is_full, means_full

_WAY_BACK = """\
The saved games are damaged ({}), and were left as they are. To bring back a backup:
  docker compose down
  docker compose run --rm redis set-aside
  docker compose up --detach
  docker compose exec -T lobby farkle restore - < BACKUP"""


def main(command: list[str]) -> None:
    files, set_aside = AppendOnlyFiles(Path.cwd()), Path.cwd() / "set-aside"
    if command == ["set-aside"]:
        set_aside.mkdir(exist_ok=True)
        moved = files.folder.rename(set_aside / f"{datetime.now():%Y-%m-%d-%H%M%S}-replaced")
        print(f"The saved games are now in {moved}.")
        return
    if is_full(Path.cwd()):
        sys.exit(full_disk(Path.cwd()))
    try:
        for note in files.mend(set_aside):
            print(note, file=sys.stderr)
    except Damage as damage:
        sys.exit(_WAY_BACK.format(damage))
    except OSError as error:
        sys.exit(full_disk(Path.cwd()) if means_full(error) else str(error))
    # Redis has the last word on the earlier files, but would not say how to get back.
    for file in files.listed()[:-1]:
        if subprocess.run(["redis-check-aof", file], capture_output=True).returncode:
            print(_WAY_BACK.format(f"{file.name} is unreadable"), file=sys.stderr)
    os.execvp(command[0], command)


if __name__ == "__main__":
    main(sys.argv[1:])

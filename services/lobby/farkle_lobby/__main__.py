from farkle.settings import Settings
from farkle_lobby.main import run

run(Settings())

from farkle.settings import Settings
from farkle_engine.main import run

run(Settings())

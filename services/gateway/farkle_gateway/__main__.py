from farkle.settings import Settings
from farkle_gateway.main import run

run(Settings())

"""The process that runs a gateway's errands."""

from farkle.children.calls import serve_calls
from farkle.rules.refusals import Refusal

serve_calls("gateway", on_failure=Refusal("The server could not work that out.", "internal"))

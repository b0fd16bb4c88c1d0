"""The type of a stored dataclass's `unknown` field. `store/data/documents.py` fills it."""

from typing import Any

Unknown = dict[str, Any] | None
"""Fields that a later version stored. They are written back as they came."""

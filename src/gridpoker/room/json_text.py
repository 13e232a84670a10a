"""JSON text for the store and the socket."""

import json

from pydantic_core import PydanticSerializationError, to_json, to_jsonable_python


def to_text(data: object) -> str:
    """Pydantic's writer is several times faster, and every action writes a table many times."""
    try:
        return to_json(data).decode()
    except PydanticSerializationError:
        # Half a surrogate pair in somebody's text has no UTF-8 form, but can be escaped.
        return json.dumps(data, default=to_jsonable_python)

"""Holding what is sent to the type that defines it."""

import json
from functools import cache

from pydantic import TypeAdapter

adapter = cache(TypeAdapter)


def assert_shaped(shape, message):
    """The message has the fields of its type and no others, each of the right kind."""
    text = json.dumps(message)
    read = adapter(shape).validate_json(text, strict=True)
    assert adapter(shape).dump_python(read, mode="json") == json.loads(text)

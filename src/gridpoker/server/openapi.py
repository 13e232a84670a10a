"""The OpenAPI description, with each game's own messages where a route carries one."""

from typing import Any, get_type_hints

from fastapi import FastAPI
from pydantic import TypeAdapter

from gridpoker.room import GAMES
from gridpoker.server.analysis import Lines

_Schema = dict[str, Any]

_ASK = "/api/tables/{table_id}/rounds/{number}/ask"


def describe(app: FastAPI) -> _Schema:
    if app.openapi_schema is None:
        description = FastAPI.openapi(app)
        _add_games(description)
        _mend_streams(description)
    return FastAPI.openapi(app)


def _add_games(description: _Schema) -> None:
    schemas = description["components"]["schemas"]
    schemas["PastRound"]["properties"] |= {
        "options": _of_any_game("show_options", schemas),
        "view": _of_any_game("show", schemas),
    }
    answer = description["paths"][_ASK]["post"]["responses"]["200"]["content"]["application/json"]
    answer["schema"] = _of_any_game("ask", schemas)


def _of_any_game(method: str, schemas: _Schema) -> _Schema:
    """What this method of the game protocol returns. The types that it names join `schemas`."""
    members = []
    for name, game in GAMES.items():
        shape = TypeAdapter(get_type_hints(getattr(game, method))["return"])
        schema = shape.json_schema(ref_template=f"#/components/schemas/{name}.{{model}}")
        schemas |= {f"{name}.{model}": each for model, each in schema.pop("$defs", {}).items()}
        members.append(schema)
    return {"anyOf": members}


def _mend_streams(description: _Schema) -> None:
    """FastAPI calls every answer that is not JSON a string, beside the type of its lines."""
    for operations in description["paths"].values():
        for operation in operations.values():
            if lines := operation["responses"]["200"].get("content", {}).get(Lines.media_type):
                lines["schema"].pop("type", None)

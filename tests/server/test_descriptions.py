"""What the server says about itself is true: its types, its OpenAPI description and its page."""

import json
import re

from gridpoker.room import GAMES, wire
from tests.shapes import assert_shaped

ME, COMPUTER = {"kind": "me"}, {"kind": "computer", "level": 0}


def test_the_rooms_messages_fit_their_types(visitor):
    ann = visitor("Ann")
    casino, match = ann.open("crisscross"), ann.open("crosscards", seats=[ME, ME], start=True)
    casino.do("ready", decision=casino.decision, wagers={"ante": 5})
    casino.act(type="fold")
    casino.do("chat", text="Again")
    casino.refusal("start")
    cash_game = ann.open("slot", seats=[ME, COMPUTER], start=True)
    received = [each for tab in (casino, match, cash_game) for each in tab.received]
    assert {message["type"] for message in received} == {"table", "chat", "ok", "refused"}
    for message in received:
        assert_shaped(wire.Message, message)
    assert_shaped(wire.Me, ann.get("/api/me"))
    assert_shaped(wire.PastRound, ann.get(f"/api/tables/{casino.id}/rounds/1"))
    assert_shaped(wire.Ledger, ann.get(f"/api/tables/{cash_game.id}/ledger"))


def test_openapi_describes_every_answer(visitor):
    description = visitor().get("/api/openapi.json")
    schemas = description["components"]["schemas"]
    named = re.findall(r'"#/components/schemas/([^"]+)"', json.dumps(description))
    assert set(named) <= schemas.keys()
    for path, operations in description["paths"].items():
        for operation in operations.values():
            [(kind, content)] = operation["responses"]["200"]["content"].items()
            if "json" in kind:
                assert content["schema"].keys() & {"$ref", "anyOf"}, path
                assert "type" not in content["schema"], path
    views = schemas["PastRound"]["properties"]["view"]["anyOf"]
    assert [bool(view["properties"]) for view in views] == [True] * len(GAMES)


def test_the_page_carries_the_catalog_and_preloads_what_the_front_page_imports(visitor):
    ann = visitor()
    page = ann.http.get("/").text
    catalog = json.loads(re.search(r'id="catalog">(.*?)</script>', page)[1])
    assert_shaped(dict[str, wire.CatalogEntry], catalog)
    for name, entry in catalog.items():
        table = ann.open(name).table
        assert entry == {field: table[field] for field in entry}
    preloaded = re.findall(r'modulepreload" href="([^"]+)"', page)
    assert {"shared/dom.js", "shared/card-art.js"} <= {path.split("/", 3)[3] for path in preloaded}
    assert not any("/table/" in path for path in preloaded)
    assert {ann.http.get(path).status_code for path in preloaded} == {200}

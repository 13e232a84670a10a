"""A user's program, written for 1.0.0 from its docs. It is never edited to suit a later release.

It takes the address of a room.
"""

import json
import subprocess
import sys
from itertools import count

import httpx
from websockets.sync.client import connect

from gridpoker import Cards, crisscross, crosscards, slot

request_ids = count()


class Seat:
    def __init__(self, http, table_id):
        address = f"ws://{http.base_url.netloc.decode()}/api/tables/{table_id}/socket"
        cookie = {"cookie": f"gridpoker={http.cookies['gridpoker']}"}
        self.connection = connect(address, additional_headers=cookie, proxy=None)

    def __enter__(self):
        self.socket = self.connection.__enter__()
        self.send("ping")
        return self

    def __exit__(self, *problem):
        self.socket.close()

    def receive(self):
        message = json.loads(self.socket.recv(180))
        if message["type"] == "table":
            self.table = message
        return message

    def send(self, kind, **fields):
        self.socket.send(json.dumps({"id": f"program-{next(request_ids)}", "type": kind, **fields}))
        while (message := self.receive())["type"] != "ok":
            if message["type"] == "refused":
                raise RuntimeError(message["error"])

    def play_round(self, choose):
        while self.table["round"]["live"] and self.table["round"]["number"] == 1:
            if decision := self.table["you"]["decision"]:
                self.send("act", decision=decision, action=choose(self.table["round"]["view"]))
            else:
                self.receive()


def best_bet(view):
    me, cross = view["players"][0], view["cross"]
    shown = {line: [card for card in cross[line] if card] for line in ("across", "down")}
    advice = crisscross.advise(me["hole"], bets=me["bets"], ante=me["ante"], **shown)
    return {"type": "bet", "times": max(view["you"]["bets"], key=advice.ev.get)}


def play_criss_cross(http):
    """The table, the library and the command pay a round alike."""
    table_id = http.post("/api/tables", json={"game": "crisscross"}).json()["id"]
    with Seat(http, table_id) as seat:
        seat.send("ready", decision=seat.table["you"]["decision"], wagers={"ante": 10})
        seat.play_round(best_bet)
    past = http.get(f"/api/tables/{table_id}/rounds/1").json()
    me, cross = past["view"]["players"][0], past["view"]["cross"]
    net = crisscross.settle(me["hole"], ante=10, bets=me["bets"], **cross).net
    flags = ["--across", str(Cards(cross["across"])), "--down", str(Cards(cross["down"]))]
    flags += ["--middle", cross["middle"], "--ante", "10", "--bets", ",".join(map(str, me["bets"]))]
    command = [sys.executable, "-m", "gridpoker", "crisscross", "settle", *me["hole"], *flags]
    printed = json.loads(subprocess.check_output([*command, "--json"]))
    assert net == printed["net"] == past["result"]["scores"]["0"]
    assert http.get("/api/me").json()["bankroll"] == 5000 + net


def play_crosscards(http):
    """A game begun in the library is finished at a table, and comes back as a record."""
    game = crosscards.Game.new(players=2, rules=crosscards.Rules(crosscards.QUICK), seed=0)
    best = crosscards.legal_moves(game.position, limit=1)[0]
    record = str(crosscards.Record(game.play(best), ("Ann", "Bo")))
    plan = {"game": "crosscards", "record": record, "seats": [{"kind": "me"}] * 2}
    table_id = http.post("/api/tables", json=plan).json()["id"]
    with Seat(http, table_id) as seat:
        for number in (1, 0):
            seat.send("watch", seat=number)
            seat.send("act", decision=seat.table["you"]["decision"], action={"type": "pass"})
        scores = seat.table["round"]["view"]["scores"]
    ended = crosscards.Record.parse(http.get(f"/api/tables/{table_id}/rounds/1/record").text).game
    assert (ended.turns[0].score, ended.ending.reason) == (best.score, "passes")
    assert list(ended.scores) == scores


def play_slot_machine(http):
    """The table names a hand as the library does, and its ledger adds up."""
    seats = [{"kind": "me"}, {"kind": "computer", "level": 0}]
    plan = {"game": "slot", "seats": seats, "start": True}
    table_id = http.post("/api/tables", json=plan).json()["id"]
    with Seat(http, table_id) as seat:
        seat.play_round(lambda view: {"type": "call" if view["choices"]["call"] else "check"})
    view = http.get(f"/api/tables/{table_id}/rounds/1").json()["view"]
    if shown := view["outcome"]["shown"]:
        rated = slot.showdown([hand["hole"] for hand in shown], view["board"])
        assert [str(hand.high) for hand in rated] == [hand["high"]["name"] for hand in shown]
    ledger = http.get(f"/api/tables/{table_id}/ledger").json()
    assert len(ledger["players"]) == 2 and sum(line["net"] for line in ledger["players"]) == 0


def main(url):
    with httpx.Client(base_url=url, timeout=180, trust_env=False) as http:
        http.get("/api/me")
        assert http.put("/api/me", json={"name": "Ann"}).json()["named"]
        for play in (play_criss_cross, play_crosscards, play_slot_machine):
            play(http)
        return sorted({result["game"] for result in http.get("/api/me").json()["results"]})


if __name__ == "__main__":
    print("Played", *main(sys.argv[1]))

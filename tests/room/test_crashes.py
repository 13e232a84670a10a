"""SIGKILL at random moments. Set KILLS=200 for a longer run."""

import os
import random
import time

from tests.live import RoomProcess, visitors
from tests.room import crowd


def test_a_killed_server_loses_nothing_and_repeats_nothing(tmp_path, warm_kernels):
    rng, server = random.Random(0), RoomProcess(tmp_path / "room.db")
    try:
        with visitors(server.url) as visitor:
            players = crowd.gather(visitor, [server.url])
        for _ in range(int(os.environ.get("KILLS", "4"))):
            crowd.carry_on(players, actions=1)
            time.sleep(rng.uniform(0, 0.3))
            server.restart()
        crowd.carry_on(players, actions=5)
        crowd.send_home(players)
    finally:
        server.kill()
    crowd.audit(f"sqlite:///{tmp_path / 'room.db'}", players)

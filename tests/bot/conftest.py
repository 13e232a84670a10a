import logging
import threading
from concurrent.futures import Future

import pytest

import gridpoker
from gridpoker._bot import identity, sitter
from tests.live import PATIENCE


@pytest.fixture(autouse=True)
def quick_bots(tmp_path, monkeypatch, caplog):
    """Bots keep their seats in the test's own folder, and do not pause for people to follow."""
    monkeypatch.setattr(identity, "user_data_path", lambda *_, **__: tmp_path / "data")
    monkeypatch.setattr(sitter, "MOVE_SECONDS", 0.01)
    monkeypatch.setattr(sitter, "RESULT_SECONDS", 0.01)
    caplog.set_level(logging.INFO, "gridpoker.sit")


@pytest.fixture
def bot(room):
    """Seats a bot on a thread, and gives a function that waits for its result or its error."""

    def start(tab, strategy, origin=None, **options):
        ended, url = Future(), f"{origin or room.url}/t/{tab.id}"

        def run():
            try:
                ended.set_result(gridpoker.sit(url, strategy, **options))
            except BaseException as error:
                ended.set_exception(error)

        threading.Thread(target=run, daemon=True).start()
        return lambda: ended.result(PATIENCE)

    return start

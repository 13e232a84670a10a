import pytest

from tests.room.evening import Evening


@pytest.fixture
def evening(tmp_path, monkeypatch):
    made = Evening(tmp_path / "evening.db", monkeypatch)
    yield made
    made.close()

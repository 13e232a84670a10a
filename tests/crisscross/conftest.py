import pytest

from gridpoker.crisscross import strategy_card


@pytest.fixture(scope="session")
def card():
    return strategy_card()


@pytest.fixture(scope="session")
def standard(card):
    """The standard game, solved with no maximum payout."""
    return card.perfect

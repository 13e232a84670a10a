"""Tables, seats, clocks, computer turns and the store. Private: use the routes instead."""

__all__: list[str] = []

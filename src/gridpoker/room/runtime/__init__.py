"""What runs while the room is open: the table cache, its clocks, connections and threads."""

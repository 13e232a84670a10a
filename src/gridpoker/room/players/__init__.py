"""People, apart from any one table: their keys, names and profiles."""

"""The compiled heart of the CrossCards engine. `state` describes the data that it works on."""

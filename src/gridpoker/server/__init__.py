"""The routes and the WebSocket; no rules. Private as Python: see docs/protocol.md."""

__all__: list[str] = []

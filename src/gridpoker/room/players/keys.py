"""The secrets that prove who somebody is."""

import hashlib


def secret_hash(secret: str) -> str:
    """Cookies and seat links are stored only as this. A player's id is their cookie's hash."""
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()

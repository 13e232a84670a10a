"""What every game and the room build on. It knows no game and no card."""

"""CrossCards: a crossword game played with poker hands.

>>> position = Position.parse("rack: 7s 7h Kd")
>>> print(position.score("8G 7s 7h"))
pair: 7 + 7 = 14
"""

from gridpoker.crosscards._board import Board
from gridpoker.crosscards._engine.analysis import Analysis, Choice, analyse
from gridpoker.crosscards._engine.match import MatchResult, match
from gridpoker.crosscards._engine.moves import legal_moves
from gridpoker.crosscards._engine.players import Strategy, computer_move
from gridpoker.crosscards._engine.review import Review, TurnReview, review
from gridpoker.crosscards._hands import Hand
from gridpoker.crosscards._layout import QUICK, STANDARD, Layout, Rules, Square
from gridpoker.crosscards._move import PASS, Move
from gridpoker.crosscards._position import Play, Position
from gridpoker.crosscards._record import Record
from gridpoker.crosscards._scoring import Score, ScoredHand
from gridpoker.crosscards._state import Game
from gridpoker.crosscards._tiles import Rack, Tile
from gridpoker.crosscards._view import Ending, Turn, View

__all__ = [
    "PASS",
    "QUICK",
    "STANDARD",
    "Analysis",
    "Board",
    "Choice",
    "Ending",
    "Game",
    "Hand",
    "Layout",
    "MatchResult",
    "Move",
    "Play",
    "Position",
    "Rack",
    "Record",
    "Review",
    "Rules",
    "Score",
    "ScoredHand",
    "Square",
    "Strategy",
    "Tile",
    "Turn",
    "TurnReview",
    "View",
    "analyse",
    "computer_move",
    "legal_moves",
    "match",
    "review",
]

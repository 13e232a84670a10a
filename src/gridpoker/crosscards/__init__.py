"""CrossCards: a crossword game played with poker hands.

>>> position = Position.parse("rack: 7s 7h Kd")
>>> print(position.score("8G 7s 7h"))
pair: 7 + 7 = 14
"""

from gridpoker.crosscards._engine.computer import Strategy, computer_move
from gridpoker.crosscards._engine.dataset import self_play
from gridpoker.crosscards._engine.match import MatchResult, match, round_robin
from gridpoker.crosscards._engine.move_array import MoveArray, move_array
from gridpoker.crosscards._engine.moves import legal_moves
from gridpoker.crosscards._rules.board import Board
from gridpoker.crosscards._rules.hands import Hand
from gridpoker.crosscards._rules.layout import QUICK, STANDARD, Layout, Square
from gridpoker.crosscards._rules.move import PASS, Move
from gridpoker.crosscards._rules.options import Rules
from gridpoker.crosscards._rules.position import Play, Position
from gridpoker.crosscards._rules.record import Record
from gridpoker.crosscards._rules.sampling import sample
from gridpoker.crosscards._rules.scoring import Score, ScoredHand
from gridpoker.crosscards._rules.state import Game
from gridpoker.crosscards._rules.tiles import Rack, Tile
from gridpoker.crosscards._rules.view import Ending, Resignation, Turn, View
from gridpoker.crosscards._study.analysis import Analysis, analyse
from gridpoker.crosscards._study.choices import Choice
from gridpoker.crosscards._study.explanation import Explanation
from gridpoker.crosscards._study.review import Review, TurnReview, review

__all__ = [
    "PASS",
    "QUICK",
    "STANDARD",
    "Analysis",
    "Board",
    "Choice",
    "Ending",
    "Explanation",
    "Game",
    "Hand",
    "Layout",
    "MatchResult",
    "Move",
    "MoveArray",
    "Play",
    "Position",
    "Rack",
    "Record",
    "Resignation",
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
    "move_array",
    "review",
    "round_robin",
    "sample",
    "self_play",
]

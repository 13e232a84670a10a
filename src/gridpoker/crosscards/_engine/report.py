"""Analyses and reviews as JSON, for the browser and for `--json`."""

from gridpoker._core.game import Json
from gridpoker.crosscards._board import Board
from gridpoker.crosscards._engine.analysis import Analysis, Choice
from gridpoker.crosscards._engine.review import Review, TurnReview
from gridpoker.crosscards._json import show_play
from gridpoker.crosscards._state import Game
from gridpoker.crosscards._tiles import names


def show_analysis(board: Board, analysis: Analysis) -> Json:
    return {
        "choices": [_show_choice(board, choice) for choice in analysis.choices],
        "played": analysis.played and _show_choice(board, analysis.played),
        "method": analysis.method,
        "proven": analysis.proven,
    }


def show_turn(game: Game, number: int, turn: TurnReview) -> Json:
    analysis = show_analysis(game.before(number).board, turn.analysis)
    return {"player": turn.player, "lost": turn.lost, "grade": turn.grade, **analysis}


def show_review(game: Game, review: Review) -> Json:
    turns = [show_turn(game, number, turn) for number, turn in enumerate(review.turns)]
    return {"turns": turns, "lost": list(review.lost)}


def _show_choice(board: Board, choice: Choice) -> Json:
    judged = {"keeps": names(choice.keeps), "behind": choice.behind, "wins": choice.wins}
    return {**show_play(board, choice.move), **judged}

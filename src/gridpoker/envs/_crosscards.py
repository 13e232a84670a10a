"""CrossCards for PettingZoo. An episode is one game."""

from gridpoker._core.text import quote
from gridpoker.crosscards import Game, Move, Play, Rules, View
from gridpoker.crosscards._engine.encoding import GameEncoding, rewards
from gridpoker.crosscards._rules.grid_text import grid_lines
from gridpoker.crosscards._rules.layout import COLUMNS
from gridpoker.crosscards._rules.state import MAX_PLAYERS, MIN_PLAYERS
from gridpoker.envs._rendering import RENDERING
from gridpoker.envs._turns import TurnsEnv, checked_players
from gridpoker.errors import BadInput


class CrossCardsEnv(TurnsEnv[Game, View, Move | Play | str]):
    metadata = RENDERING | {"name": "crosscards_v0", "is_parallelizable": False}

    def __init__(self, players: int, rules: Rules, render_mode: str | None) -> None:
        if not isinstance(rules, Rules):
            raise BadInput(f"'rules' is {quote(rules)}. Give a crosscards.Rules, as Rules(QUICK).")
        self._players, self._rules = checked_players(players, MIN_PLAYERS, MAX_PLAYERS), rules
        super().__init__(GameEncoding(rules, self._players), self._players, render_mode)

    def _deal(self, seed: int) -> Game:
        return Game.new(self._players, self._rules, seed)

    def _checked_start(self, game: object) -> Game:
        if not isinstance(game, Game) or game.over:
            raise BadInput("The option 'game' takes a Game that is not over.")
        if (len(game.racks), game.rules) != (self._players, self._rules):
            raise BadInput("That game has other rules or other players than the environment.")
        return game

    def _mover(self, game: Game) -> int | None:
        return game.to_move

    def _view(self, game: Game, player: int) -> View:
        return game.view(player)

    def _play(self, game: Game, move: Move | Play | str) -> Game:
        return game.play(move)

    def _rewards(self, game: Game) -> list[float]:
        return rewards(game)

    def _text(self, view: View) -> str:
        layout = view.rules.layout
        cells = ["", *COLUMNS[: layout.width]]
        for square, tile in zip(layout.squares, view.board.cells, strict=True):
            cells += [str(square.row + 1)] * (square.column == 0) + [str(tile or ".")]
        lines = list(grid_lines(tuple(cells), layout.width + 1))
        lines += [f"player_{t.player} played {t.text} for {t.score}" for t in view.turns[-1:]]
        scores = ", ".join(f"player_{player} {score}" for player, score in enumerate(view.scores))
        lines.append(f"Scores: {scores}. In the bag: {view.bag}")
        lines.append("Game over" if view.ending else f"player_{view.player} to move: {view.rack}")
        return "\n".join(lines)


def crosscards_env(
    players: int = 2, rules: Rules | None = None, *, render_mode: str | None = None
) -> CrossCardsEnv:
    """A move takes several steps of one agent. At the end the winner gets 1, and the sum is 0."""
    return CrossCardsEnv(players, Rules() if rules is None else rules, render_mode)

"""Criss Cross Poker for Gymnasium. An episode is one round."""

from dataclasses import replace
from typing import Any, cast

import gymnasium
import numpy as np
from numpy.typing import ArrayLike

from gridpoker._core.encoding import Mask, Observation, checked_action
from gridpoker._core.integers import plain
from gridpoker._core.text import quote
from gridpoker.crisscross import Position, Round, Rules
from gridpoker.crisscross._engine.encoding import RoundEncoding
from gridpoker.crisscross._rules.limits import checked_ante
from gridpoker.crisscross._rules.options import STANDARD
from gridpoker.envs._rendering import NOT_RESET, RENDERING, checked_render_mode, rendered
from gridpoker.errors import BadInput, IllegalAction

ID = "gridpoker/CrissCross-v0"


class CrissCrossEnv(gymnasium.Env[Observation, int]):
    metadata = RENDERING.copy()

    def __init__(
        self, rules: Rules = STANDARD, ante: int = 5, render_mode: str | None = None
    ) -> None:
        if not isinstance(rules, Rules):
            raise BadInput(f"'rules' is {quote(rules)}. Give a crisscross.Rules.")
        self._rules, self._ante = rules, checked_ante(ante)
        self.render_mode = checked_render_mode(render_mode)
        self._encoding = RoundEncoding()
        self.observation_space = gymnasium.spaces.Box(*self._encoding.bounds())
        self.action_space = cast(Any, gymnasium.spaces.Discrete(self._encoding.actions))
        self._round: Round | None = None
        self._mask: Mask = np.zeros(self._encoding.actions, np.int8)

    @property
    def game(self) -> Round:
        """The library's round."""
        if self._round is None:
            raise gymnasium.error.ResetNeeded(NOT_RESET)
        return self._round

    def view(self) -> Position:
        """The decision to make, as a strategy is given it."""
        return self.game.position

    def split(self, observation: ArrayLike) -> dict[str, Observation]:
        """The named parts of an observation, or of a batch of them."""
        return self._encoding.split(observation)

    def action_masks(self) -> Mask:
        return self._mask.copy()

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Deal as `Round.deal` does with that seed, or go on from `options["game"]`."""
        super().reset(seed=plain(seed))
        start = (options or {}).get("game")
        if start is None:
            seed = int(self.np_random.integers(1 << 63)) if seed is None else seed
            start = Round.deal(self._ante, rules=self._rules, seed=seed)
        elif not isinstance(start, Round) or start.over:
            raise BadInput("The option 'game' takes a Round that is not over.")
        elif (start.position.rules, start.position.ante) != (self._rules, self._ante):
            raise BadInput("That round has other rules or another ante than the environment.")
        return self._go_to(start)

    def step(self, action: int) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        if self.game.over:
            raise IllegalAction("The round is over. Call reset() for another.")
        after = self.game.play(checked_action(action, self._mask))
        observation, info = self._go_to(after)
        reward = after.settlement.net / self._ante if after.over else 0.0
        return observation, reward, after.over, False, info

    def render(self) -> Any:
        game = self.game
        left, right, top, bottom, middle = [*map(str, game.cross), *["??"] * 5][:5]
        bets = " ".join(f"{bet}x" if bet else "fold" for bet in game.bets) or "none"
        if game.over:
            status = f"Result: {game.settlement.net / self._ante:+g} antes"
        else:
            status = f"{game.position.spot.title()} bet to make"
        cross = f"   {top}\n{left} {middle} {right}\n   {bottom}"
        return rendered(self.render_mode, f"{cross}\nHole: {game.hole}\nBets: {bets}\n{status}")

    def _go_to(self, game: Round) -> tuple[Observation, dict[str, Any]]:
        view = game if game.over else game.position
        self._round, self._mask = game, self._encoding.mask(view)
        if self.render_mode == "human":
            self.render()
        return self._encoding.observe(view), {"action_mask": self.action_masks()}


gymnasium.register(ID, f"{__name__}:CrissCrossEnv")


def crisscross_env(
    rules: Rules = STANDARD, *, ante: int = 5, render_mode: str | None = None
) -> CrissCrossEnv:
    """One player's rounds. The reward is the net result in antes, at the round's end."""
    env = CrissCrossEnv(rules, ante, render_mode)
    arguments = {"rules": rules, "ante": ante, "render_mode": render_mode}
    env.spec = replace(gymnasium.spec(ID), kwargs=arguments)
    return env

"""What the PettingZoo environments share: agents that take turns, and are paid at the end."""

from abc import ABC, abstractmethod
from random import Random
from typing import Any, Generic, TypeVar

import gymnasium
import numpy as np
from numpy.typing import ArrayLike
from pettingzoo import AECEnv

from gridpoker._core.encoding import Encoding, Mask, Move, Observation, Steps, View, checked_action
from gridpoker._core.integers import plain
from gridpoker._core.text import quote
from gridpoker.envs._rendering import NOT_RESET, checked_render_mode, rendered
from gridpoker.errors import BadInput, IllegalAction

State = TypeVar("State")


class TurnsEnv(AECEnv, ABC, Generic[State, View, Move]):  # type: ignore[misc]
    """Agent `player_N` is the library's player or seat N."""

    def __init__(
        self, encoding: Encoding[View, Move], players: int, render_mode: str | None
    ) -> None:
        super().__init__()
        self.render_mode = checked_render_mode(render_mode)
        self.possible_agents = [f"player_{number}" for number in range(players)]
        self.observation_spaces = {
            agent: gymnasium.spaces.Dict(
                observation=gymnasium.spaces.Box(*encoding.bounds()),
                action_mask=gymnasium.spaces.Box(0, 1, (encoding.actions,), np.int8),
            )
            for agent in self.possible_agents
        }
        self.action_spaces: dict[str, gymnasium.spaces.Space[Any]] = {
            agent: gymnasium.spaces.Discrete(encoding.actions) for agent in self.possible_agents
        }
        self._encoding, self._seeds = encoding, Random()
        self._game: State | None = None
        self._steps: Steps = ()
        # These are the mover's, and are worked out when they are first wanted.
        self._views: dict[str, View] = {}
        self._mask: Mask | None = None

    @abstractmethod
    def _deal(self, seed: int) -> State: ...

    @abstractmethod
    def _checked_start(self, game: object) -> State: ...

    @abstractmethod
    def _mover(self, game: State) -> int | None: ...

    @abstractmethod
    def _view(self, game: State, player: int) -> View: ...

    @abstractmethod
    def _play(self, game: State, move: Move) -> State: ...

    @abstractmethod
    def _rewards(self, game: State) -> list[float]: ...

    @abstractmethod
    def _text(self, view: View) -> str: ...

    @property
    def game(self) -> State:
        """The library's game, with all its secrets."""
        if self._game is None:
            raise gymnasium.error.ResetNeeded(NOT_RESET)
        return self._game

    def view(self, agent: str | None = None) -> View:
        """What an agent may know, as a strategy is given it. With none, the selected agent's."""
        game = self.game
        agent = self.agent_selection if agent is None else agent
        if agent not in self._views:
            if agent not in self.possible_agents:
                agents = ", ".join(self.possible_agents)
                raise BadInput(f"{quote(agent)} is not an agent. Choose from {agents}.")
            self._views[agent] = self._view(game, self.possible_agents.index(agent))
        return self._views[agent]

    def split(self, observation: ArrayLike) -> dict[str, Observation]:
        """The named parts of an observation's array, or of a batch of them."""
        return self._encoding.split(observation)

    def actions_for(self, move: Move) -> list[int]:
        """The actions that make one of the library's moves. An illegal one raises its reason."""
        self._play(self.game, move)
        if self._steps:
            raise IllegalAction("Another move is half made.")
        return list(self._encoding.steps(self.view(), move))

    def observation_space(self, agent: str) -> gymnasium.spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> gymnasium.spaces.Space[Any]:
        return self.action_spaces[agent]

    def observe(self, agent: str) -> dict[str, Observation | Mask]:
        view = self.view(agent)
        # A move that is half made is the mover's secret.
        moving = agent == self.agent_selection
        return {
            "observation": self._encoding.observe(view, self._steps if moving else ()),
            "action_mask": self._movers_mask().copy() if moving else self._encoding.mask(view),
        }

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Deal as the library does with that seed, or go on from `options["game"]`."""
        if seed is not None:
            self._seeds.seed(int(seed))
        if (start := (options or {}).get("game")) is not None:
            game = self._checked_start(start)
        else:
            game = self._deal(self._seeds.getrandbits(63) if seed is None else int(seed))
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._go_to(game)

    def step(self, action: int | None) -> None:
        if self._mover(game := self.game) is None:
            if not self.agents:
                raise IllegalAction("The game is over. Call reset() for another.")
            self._was_dead_step(action)
            return
        steps = (*self._steps, checked_action(action, self._movers_mask()))
        if (move := self._encoding.move(self.view(), steps)) is None:
            self._steps, self._mask = steps, None
        else:
            self._go_to(self._play(game, move))

    def render(self) -> str | None:
        """The selected agent's view."""
        return rendered(self.render_mode, self._text(self.view()))

    def close(self) -> None:
        """There is nothing to release, but PettingZoo asks whatever renders to define this."""

    def _movers_mask(self) -> Mask:
        if self._mask is None:
            self._mask = self._encoding.mask(self.view(), self._steps)
        return self._mask

    def _go_to(self, game: State) -> None:
        self._game, self._steps, self._views, self._mask = game, (), {}, None
        mover = self._mover(game)
        self.agent_selection: str = self.agents[mover or 0]
        if mover is None:
            self.rewards = dict(zip(self.agents, self._rewards(game), strict=True))
            self.terminations = dict.fromkeys(self.agents, True)
            self._accumulate_rewards()
        if self.render_mode == "human":
            self.render()


def checked_players(players: int, least: int, most: int) -> int:
    players = plain(players)
    if type(players) is not int or not least <= players <= most:
        raise BadInput(f"'players' is a number from {least} to {most}, not {quote(players)}.")
    return players

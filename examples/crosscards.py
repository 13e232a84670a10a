"""CrossCards from Python: play a game, study a position, and enter your own player in a match."""

from gridpoker import crosscards
from gridpoker.crosscards import PASS, QUICK, Game, Move, Position, Record, Rules, View

RULES = Rules(QUICK)


def play_a_game() -> Game:
    game = Game.new(players=2, rules=RULES, seed=7)
    levels = (3, 7)
    while (player := game.to_move) is not None:
        game = game.play(crosscards.computer_move(game.view(player), levels[player]))
    print(Record(game, ("Keen 3", "Strong 7")))
    print(game.board, end="\n\n")
    return game


def study(position: Position) -> None:
    print("Holding", position.rack)
    highest = position.plays()[0]
    print(f"The highest score is {highest.text}:\n{position.score(highest)}")
    for choice in crosscards.analyse(position, count=3, level=8).choices:
        print(f"The engine likes {choice.text} for {choice.score}, keeping {choice.keeps}")


def joker_miser(view: View) -> Move:
    """Take the highest score, but spend a joker only for 80 points, or once the bag is empty."""
    for play in crosscards.legal_moves(view.position, limit=200):
        if play.score >= 80 or view.bag == 0 or not any(tile.is_joker for tile in play.move.tiles):
            return play.move
    return Move(thrown=view.rack[:4]) if view.can_exchange else PASS


def compete() -> None:
    result = crosscards.match(joker_miser, "greedy", games=20, rules=RULES, seed=1)
    print(f"\nThe miser wins {result.win_rate:.0%} of {result.games} games against greedy.")


if __name__ == "__main__":
    study(play_a_game().before(4).position)
    compete()

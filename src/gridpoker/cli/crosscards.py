"""The CrossCards commands that need only the rules: score, moves and replay."""

from typing import TYPE_CHECKING, Annotated

import typer

from gridpoker._core.text import place, quote
from gridpoker.cli import crosscards_engine
from gridpoker.cli.common import JsonFlag, console, file_text, print_json, table
from gridpoker.cli.crosscards_common import TIMED_OUT, PositionFile, board_text, read_position
from gridpoker.errors import BadInput

if TYPE_CHECKING:
    from gridpoker.crosscards import Game, Play, Position, Record

app = typer.Typer(no_args_is_help=True, help="CrossCards: score, analyse, review and matches.")

_FORFEITS = {"resigned": "resigned", "removed": "was removed", "lost_on_time": "lost on time"}


# An exchange starts with a dash, and must not be taken for flags: "- 2h" would ask for help.
@app.command(context_settings={"ignore_unknown_options": True, "help_option_names": ["--help"]})
def score(
    position_file: PositionFile,
    move: Annotated[list[str], typer.Argument(help="Like '8G 7s 7h' across or 'G8 . 7d' down.")],
    as_json: JsonFlag = False,
) -> None:
    """Score a move, with its arithmetic."""
    from gridpoker.crosscards._study import show_scored_move

    if flag := next((word for word in move if word.startswith("--")), None):
        raise BadInput(f"There is no option {quote(flag)}.")
    position = read_position(position_file)
    with place(f"move {quote(' '.join(move))}"):
        parsed = position.move(" ".join(move))
        scored = position.score(parsed)
    text = position.write(parsed)
    if as_json:
        print_json(show_scored_move(text, scored))
        return
    out = console()
    out.print(board_text(position.board.placing(parsed.placed), parsed), soft_wrap=True)
    for hand in scored.hands:
        out.print(f"{hand.squares[0]}–{hand.squares[-1]} {hand}")
    out.print(f"{text} scores {scored.total}.", style="bold")


@app.command()
def moves(
    position_file: PositionFile,
    every: Annotated[bool, typer.Option("--all", help="List every placement.")] = False,
    top: Annotated[int, typer.Option(min=1, max=1_000_000, help="How many to list.")] = 10,
    as_json: JsonFlag = False,
) -> None:
    """List the placements in a position, the highest score first."""
    from gridpoker.crosscards._rules import labels
    from gridpoker.crosscards._study import show_move_list

    position = read_position(position_file)
    plays = _plays(position, None if every else top)
    if as_json:
        print_json(show_move_list(plays))
        return
    out = console()
    out.print(board_text(position.board), soft_wrap=True)
    out.print(f"Rack: {labels(position.rack)}\n")
    if not plays:
        out.print("No card can be placed.")
        return
    # A table of a hundred thousand rows takes a minute to lay out, so these are plain lines.
    print("Score  Move", *(f"{play.score:5}  {play.text}" for play in plays), sep="\n")


def _plays(position: "Position", limit: int | None) -> list["Play"]:
    from gridpoker.crosscards import legal_moves

    # Until two jokers multiply the moves, the plain generator is done before the kernels load.
    if sum(tile.is_joker for tile in position.rack) < 2:
        return position.plays()[:limit]
    return legal_moves(position, limit)


@app.command()
def replay(
    record_file: Annotated[str, typer.Argument(help="A game record, or - for standard input.")],
    turn: Annotated[
        int | None, typer.Option(min=0, help="Stop after this many turns.", show_default="all")
    ] = None,
    boards: Annotated[bool, typer.Option("--boards", help="Draw the board at every turn.")] = False,
    position: Annotated[
        bool, typer.Option("--position", help="Print a position file for the player to move.")
    ] = False,
    as_json: JsonFlag = False,
) -> None:
    """Check a record against the rules, and show its scoresheet and board."""
    from gridpoker.crosscards import Record
    from gridpoker.crosscards._table import PositionText, show_replay

    with file_text(record_file) as text:
        record = Record.parse(text)
    if turn is not None:
        with place("--turn"):
            record = record.after(turn)
    if position:
        with place("--position"):
            text = str(record.game.position)
        print_json(PositionText(position=text)) if as_json else print(text, end="")
    elif as_json:
        print_json(show_replay(record))
    else:
        _print_record(record, boards)


def _print_record(record: "Record", boards: bool) -> None:
    from gridpoker.crosscards import Board, Resignation
    from gridpoker.crosscards._rules import counted, in_order, write_move

    game, out = record.game, console()
    sheet = table(">Turn", "Player", "Rack", "Move", ">Score", ">Total")
    totals, number, board = [0] * len(record.names), 0, Board.empty(game.rules)
    for each in in_order(game):
        name, rack = record.names[each.player], str(each.rack)
        if isinstance(each, Resignation):
            sheet.add_row("", name, rack, _FORFEITS[each.how], "", str(totals[each.player]))
            continue
        number += 1
        totals[each.player] += each.score
        what = TIMED_OUT if each.by_clock else write_move(board, each.move, in_full=True)
        score, board = f"{each.score:+}", board.placing(each.move.placed)
        sheet.add_row(str(number), name, rack, what, score, str(totals[each.player]))
        if boards:
            out.print(f"{number}. {name}: {what} {score}", style="bold")
            out.print(board_text(board, each.move), soft_wrap=True)
    for player in counted(game.ending, game.resignations):
        left, total = game.racks[player], game.scores[player]
        what, change = "cards left" if left else "went out", total - totals[player]
        sheet.add_row("", record.names[player], str(left), what, f"{change:+}", str(total))
    if not boards:
        out.print(
            board_text(game.board, game.turns[-1].move if game.turns else None), soft_wrap=True
        )
    out.print(sheet)
    for number, note in enumerate([game.note, *(turn.note for turn in game.turns)]):
        if note:
            out.print(f"Note on turn {number}: {note}" if number else f"Note: {note}")
    out.print(_outcome(game, record.names), style="bold")


def _outcome(game: "Game", names: tuple[str, ...]) -> str:
    if game.to_move is not None:
        return f"{names[game.to_move]} is to move, holding {game.position.rack}."
    gone = "".join(f"{names[each.player]} {_FORFEITS[each.how]}. " for each in game.resignations)
    if not game.winners:
        return f"{gone}The game ended with no winner."
    winners = " and ".join(names[player] for player in game.winners)
    verb = "wins" if len(game.winners) == 1 else "share the win"
    return f"{gone}{winners} {verb} with {game.scores[game.winners[0]]}."


crosscards_engine.register(app)

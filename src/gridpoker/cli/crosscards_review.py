"""Printing a CrossCards analysis or review for people."""

from typing import TYPE_CHECKING

from gridpoker.cli.common import console, table
from gridpoker.cli.crosscards_common import TIMED_OUT, board_text

if TYPE_CHECKING:
    from gridpoker.crosscards import Analysis, Board, Choice, Record, Review


def print_analysis(board: "Board", analysis: "Analysis", own_label: str) -> None:
    from gridpoker.crosscards._rules import write_move

    def row(choice: "Choice", label: str = "") -> tuple[str, ...]:
        mirrors = f" (×{len(choice.mirrors) + 1})" if choice.mirrors else ""
        move = f"{label}{write_move(board, choice.move, in_full=True)}{mirrors}"
        wins = "" if choice.wins is None else f"{choice.wins:.0%}"
        return move, str(choice.score), str(choice.keeps), f"{choice.behind:.1f}", wins

    out, best, played = console(), analysis.choices[0], analysis.played
    out.print(board_text(board.placing(best.move.placed), best.move), soft_wrap=True)
    choices = table("Move", ">Score", "Keeps", ">Behind", ">Wins")
    for choice in analysis.choices:
        choices.add_row(*row(choice))
    if played:
        choices.add_row(*row(played, f"{own_label}: "), style="bold")
    out.print(choices)
    if any(choice.mirrors for choice in analysis.choices):
        out.print("×N counts a move with its mirror images, which are just as good.")
    out.print(_basis(analysis))
    if analysis.why:
        out.print(f"\n{analysis.why}")
    _print_lines(board, analysis)
    if played and analysis.why and (reply := analysis.why.reply):
        after = board.placing(played.move.placed)
        out.print(f"\nA likely reply: {write_move(after, reply.move, in_full=True)}", style="bold")
        out.print(board_text(after.placing(reply.move.placed), reply.move), soft_wrap=True)


def _print_lines(board: "Board", analysis: "Analysis") -> None:
    """An endgame's play after the best move, and after the one that was played."""
    from gridpoker.crosscards._rules import write_move

    best, played = analysis.choices[0], analysis.played
    for label, choice in (("Best", best), ("Played", played if analysis.why else None)):
        if choice and choice.line:
            later, steps = board, []
            for move, score in [
                (choice.move, choice.score),
                *((p.move, p.score) for p in choice.line),
            ]:
                text = write_move(later, move, in_full=True)
                steps.append(f"{text} +{score}" if move.placed else "pass")
                later = later.placing(move.placed)
            console().print(f"{label} line: {', '.join(steps)}; final lead {choice.lead:+}.")


def _basis(analysis: "Analysis") -> str:
    if analysis.method == "endgame":
        return f"By endgame search: {'proven' if analysis.proven else 'not proven'}."
    return "By simulation." if analysis.method == "simulation" else "Without looking ahead."


def print_review(graded: "Review", record: "Record") -> None:
    from gridpoker.crosscards._rules import write_move
    from gridpoker.crosscards._study import is_slip, view_at, whole

    out, names = console(), record.names
    styles = {"inaccuracy": "yellow", "mistake": "dark_orange", "blunder": "red"}
    boards = [view_at(record.game, number).board for number in range(len(graded.turns))]
    turns = table(">#", "Player", "Move", ">Score", ">Lost", "Grade", "Better", ">Score")
    for number, (turn, board) in enumerate(zip(graded.turns, boards, strict=True), start=1):
        if turn.grade is None:
            turns.add_row(str(number), names[turn.player], TIMED_OUT, style="dim")
            continue
        own, best = (write_move(board, c.move, in_full=True) for c in (turn.played, turn.best))
        better = ("", "") if turn.grade == "best" else (best, str(turn.best.score))
        played = (own, str(turn.played.score), str(whole(turn.lost)), turn.grade)
        turns.add_row(
            str(number), names[turn.player], *played, *better, style=styles.get(turn.grade)
        )
    out.print(turns)
    for number, (turn, board) in enumerate(zip(graded.turns, boards, strict=True), start=1):
        if turn.grade and is_slip(turn):
            heading = f"Turn {number}, {names[turn.player]}: {turn.grade}"
            out.print(f"\n{heading}, gave away {whole(turn.lost)}", style=styles[turn.grade])
            out.print(str(turn.why))
            _print_lines(board, turn.analysis)
    out.print()
    _print_totals(graded, names)


def _print_totals(graded: "Review", names: tuple[str, ...]) -> None:
    from gridpoker.crosscards._study import GRADES, MISSES, whole

    totals = table("Player", ">Accuracy", ">Lost", ">A turn", *(f">{g.title()}" for g in GRADES))
    habits = []
    for player, name in enumerate(names):
        own = [turn for turn in graded.turns if turn.player == player and turn.grade]
        lost, accuracy = graded.lost[player], graded.accuracy[player]
        counts = (str(sum(turn.grade == grade for turn in own)) for grade in GRADES)
        mark = "" if accuracy is None else f"{whole(accuracy)}%"
        totals.add_row(name, mark, str(whole(lost)), f"{lost / max(len(own), 1):.1f}", *counts)
        if misses := graded.misses[player]:
            kinds = ", ".join(f"{MISSES[miss]} {count}" for miss, count in misses.items())
            habits.append(f"Misses by {name}: {kinds}")
    out = console()
    out.print(totals)
    for line in habits:
        out.print(line)

"""Small SVG drawings, so that hands and boards show themselves in a notebook."""

from html import escape

CARD_WIDTH, CARD_HEIGHT, GAP = 44, 60, 6
FELT = "#14573f"


def text(x: float, y: float, words: str, size: float, colour: str = "#fff") -> str:
    """Words centred on a point."""
    return (
        f'<text x="{x}" y="{y}" font-size="{size}" fill="{colour}" text-anchor="middle" '
        f'dominant-baseline="central">{escape(words)}</text>'
    )


def box(x: float, y: float, width: float, height: float, fill: str) -> str:
    return f'<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="4" fill="{fill}"/>'


def card(
    x: float,
    y: float,
    label: str | None,
    width: float = CARD_WIDTH,
    height: float = CARD_HEIGHT,
    *,
    wild: bool = False,
) -> str:
    """A card from a label such as `10♥`; `None` is a card face down."""
    if label is None:
        return box(x, y, width, height, "#8c2332")
    colour = "#c8202f" if label[-1] in "♥♦" else "#1a1d24"
    return (
        box(x, y, width, height, "#ffe49a" if wild else "#fffdf7")
        + text(x + width / 2, y + height * 0.3, label[:-1], height * 0.42, colour)
        + text(x + width / 2, y + height * 0.72, label[-1], height * 0.42, colour)
    )


def picture(width: float, height: float, parts: list[str]) -> str:
    """The parts on a piece of felt."""
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" font-family="sans-serif" font-weight="700">'
        f"{box(0, 0, width, height, FELT)}{''.join(parts)}</svg>"
    )

"""The answer to `odds`, and how it is shown: the classic table, the working and the prizes."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from decimal import Decimal, localcontext
from fractions import Fraction
from math import lcm
from typing import Any

from foregone.codes.numbering import write_reply
from foregone.codes.odds.chances import Chances, FewChances, natural
from foregone.codes.odds.working import Chance, Term, Working
from foregone.codes.rules import Rules
from foregone.results import NOT_JSON, Result, jsonable
from foregone.text.bulky import Bulky, json_pieces
from foregone.text.report import BAR_WIDTH, Aside, Bar, Block, Cell, Headline, Report, Table, plural

MOST_ROWS = 250
# The width of a plain terminal.
WIDTH = 80
# Past these, a row of P and X, or a fraction, is harder to read than a number.
MOST_MARKS = 8
MOST_DENOMINATOR = 10**8
KEYS = {"pegs": "A reply is exact,misplaced.", "exact": "A reply is the number of exact pegs."}


@dataclass(frozen=True)
class ShapeOdds:
    """The chance that the secret has a shape, and of each reply if it does."""

    probability: Fraction
    replies: Chances


@dataclass(frozen=True, repr=False)
class Odds(Result, Bulky):
    """The chance of each possible reply. What was not asked for is None."""

    rules: str
    guess: str | None
    replies: Chances
    shapes: Mapping[str, ShapeOdds] | Any = None  # None unless asked for, which needs no check.
    working: Working | None = None
    prizes: Mapping[str, Fraction] | None = None
    expected_return: Fraction | None = None
    variance: Fraction | None = None
    game: Rules | None = field(default=None, metadata=NOT_JSON)  # None if replies are plain text.
    weighted: bool = field(default=False, metadata=NOT_JSON)

    def report(self) -> Report:
        rows = _rows(self)
        likeliest = max(rows, key=self.replies.count)
        replies = "1 reply" if len(self.replies) == 1 else f"{len(self.replies):,} replies"
        blocks: list[Block] = [
            Headline(
                f"{self.guess or 'A random guess'} can get {replies}; the likeliest is "
                f"{likeliest}, with chance {_exact(self.replies[likeliest])}."
            )
        ]
        if len(rows) > MOST_ROWS:
            kept = set(sorted(rows, key=self.replies.count, reverse=True)[:MOST_ROWS])
            rows = {reply: name for reply, name in rows.items() if reply in kept}
            blocks.append(f"These are the {MOST_ROWS} likeliest; the JSON has them all.")
        blocks += _chances(self, rows)
        form = self.game.scorer.form if self.game else ""
        if form == "pegs" and any("P" in name for name in rows.values()):
            blocks.append(Aside("P is an exact peg, X a misplaced one."))
        elif form in KEYS:
            blocks.append(Aside(KEYS[form]))
        if self.weighted:
            blocks.append(Aside("Each secret counts by its weight."))
        if self.working:
            blocks += _working(self.working, _rows(self))
        return [*blocks, *_prizes(self, rows), Aside(self.rules)]

    def to_json(self) -> dict[str, Any]:
        plain = self.json_outline()
        for part in (plain, *(plain["shapes"] or {}).values()):
            part["replies"] = part["replies"].to_json()
        return plain

    def json_text(self) -> Iterator[str]:
        return json_pieces(self.json_outline())

    def json_outline(self) -> dict[str, Any]:
        """`to_json()`, but with each `replies` left as it is, to be written in bulk."""
        plain: dict[str, Any] = jsonable(replace(self, replies=FewChances({}), shapes=None))
        plain["replies"] = self.replies
        if self.shapes:
            plain["shapes"] = {
                name: {"probability": str(shape.probability), "replies": shape.replies}
                for name, shape in self.shapes.items()
            }
        return plain


def _rows(odds: Odds) -> dict[str, str]:
    """The table's replies and their names. Scores that never come up are there too, to show 0."""
    if odds.game is None or odds.game.scorer.form == "colours":
        # There may be millions. One more than can be shown is enough to tell that some are cut.
        likeliest = odds.replies.likeliest(MOST_ROWS + 1)
        return {reply: reply for reply in sorted(likeliest, key=None if odds.game else natural)}
    length = odds.game.length
    if odds.game.scorer.form != "pegs":
        return {str(common): str(common) for common in range(length + 1)}
    scores = {(exact, total - exact) for total in range(length + 1) for exact in range(total + 1)}
    scores |= {(int(e), int(m)) for e, m in (reply.split(",") for reply in odds.replies)}
    marked = max(map(sum, scores)) <= MOST_MARKS
    return {
        write_reply((e, m)): ("P" * e + "X" * m or "none") if marked else write_reply((e, m))
        for e, m in sorted(scores)
    }


def _chances(odds: Odds, rows: Mapping[str, str]) -> Iterator[Block]:
    """The classic table; or, if that is too wide, the overall odds and then the shapes in turn."""
    shapes: Mapping[str, ShapeOdds] = odds.shapes or {}
    chances = [odds.replies.get(reply, Fraction(0)) for reply in rows]
    peak = max(chances)
    bars: list[Cell] = [Bar(float(chance / peak)) for chance in chances]
    over = _common_denominator(odds, (shape.replies for shape in shapes.values()))
    names = ["Reply", "prior", *rows.values()]
    columns = [
        [name, _short(shape.probability)]
        + [_over(shape.replies.get(reply, Fraction(0)), over) for reply in rows]
        for name, shape in shapes.items()
    ]
    overall = ["Overall", "", *map(_short, chances)]
    if columns and _width([names, *columns, overall]) + 3 + BAR_WIDTH <= WIDTH:
        yield _table([names, *columns, overall, ["", "", *bars]])
        return

    whole = _common_denominator(odds, [odds.replies])
    exactly = [["Exactly", *(_over(chance, whole) for chance in chances)]] if whole else []
    yield _table([["Reply", *rows.values()], *exactly, ["Chance", *overall[2:]], ["", *bars]])
    title = "By the secret's shape"
    while columns:
        page = [names, columns.pop(0)]
        while columns and _width([*page, columns[0]]) <= WIDTH:
            page.append(columns.pop(0))
        yield _table(page, title)
        title = ""


def _table(columns: Sequence[Sequence[Cell]], title: str = "") -> Table:
    """A table from columns, each with its heading first."""
    headings, *rows = zip(*columns, strict=True)
    return Table(list(map(str, headings)), rows, title)


def _width(columns: Iterable[Sequence[str]]) -> int:
    return sum(max(map(len, column)) + 3 for column in columns) - 1


def _common_denominator(odds: Odds, columns: Iterable[Chances]) -> int | None:
    """The number of guesses or the secrets' weight, if it serves; else the least, if readable."""
    least = lcm(*(column.denominator() for column in columns))
    pairs = odds.replies.pairs
    usual = odds.game.count("guess") if odds.game and not odds.guess else pairs
    over = least if usual % least else usual
    return over if over <= min(MOST_DENOMINATOR, pairs) else None


def _over(chance: Fraction, denominator: int | None) -> str:
    return f"{chance * denominator}/{denominator}" if denominator and chance else _short(chance)


def _short(number: Fraction) -> str:
    """Four significant digits, or all the whole ones, with no zeros for padding."""
    with localcontext(prec=max(4, len(str(abs(int(number)))) + 2)):
        rounded = (Decimal(number.numerator) / number.denominator).normalize()
    return f"{rounded:f}" if rounded.adjusted() > -7 else f"{rounded:e}"


def _exact(number: Fraction) -> str:
    """`7/20 = 0.35`, `1/3 ≈ 0.3333`, or the decimal alone where the fraction is unwieldy."""
    short = _short(number)
    equal = Fraction(short) == number
    if number.denominator == 1 or number.denominator > MOST_DENOMINATOR:
        return short if equal else f"about {short}"
    return f"{number} {'=' if equal else '≈'} {short}"


def _working(working: Working, names: Mapping[str, str]) -> Iterator[Block]:
    priors = [
        (shape, _product(chance.terms[0]), f"{_ratio(chance)} = {chance.value}")
        for shape, chance in working.priors.items()
    ]
    yield Table(("Shape", "Secrets", "Prior"), priors, "1. The chance of each shape")
    yield working.method
    for shape, cells in working.cells.items():
        lines = [
            (
                names.get(reply, reply) if term is chance.terms[0] else "",
                f"{term.case}: {_product(term)}" if term.case else _product(term),
                str(term.value),
                _ratio(chance) if term is chance.terms[-1] else "",
            )
            for reply, chance in cells.items()
            for term in chance.terms
        ]
        yield Table(("Reply", "Choices", "Ways", "Chance"), lines, f"2. If the secret is {shape}")
    sums = [
        (
            names.get(reply, reply),
            " + ".join(
                f"{term.factors[0].value} × {_ratio(working.cells[term.case][reply])}"
                for term in chance.terms
            ),
            _exact(chance.value),
        )
        for reply, chance in working.totals.items()
    ]
    yield Table(("Reply", "Sum of prior × chance", "Overall"), sums, "3. Total probability")


def _product(term: Term) -> str:
    return " × ".join(f"{factor.value} ({factor.label})" for factor in term.factors)


def _ratio(chance: Chance) -> str:
    return f"{chance.value * chance.out_of}/{chance.out_of}"


def _prizes(odds: Odds, names: Mapping[str, str]) -> Iterator[Block]:
    if odds.prizes is None or odds.expected_return is None or odds.variance is None:
        return
    lines = []
    for reply, payout in odds.prizes.items():
        chance = odds.replies.get(reply, Fraction(0))
        lines.append(
            (names.get(reply, reply), _short(payout), _short(chance), _short(payout * chance))
        )
    yield Table(("Reply", "Payout", "Chance", "Return"), lines, "Prizes")
    yield (f"Expected return: {_exact(odds.expected_return)}. Variance: {_exact(odds.variance)}.")
    if never := [names.get(reply, reply) for reply in odds.prizes if reply not in odds.replies]:
        yield f"{plural(len(never), 'prize')} can never be won: {' '.join(never)}."

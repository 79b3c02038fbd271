"""Results and positions as the page needs them: the command's keys, and what to draw."""

from __future__ import annotations

from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache, reduce
from string import ascii_lowercase
from typing import Any

from foregone.coach.hint import Hint
from foregone.coach.match import LONE_SEATS, SEATS, Match
from foregone.codes.rules import PegRules, WordRules
from foregone.codes.situation import CodeSituation
from foregone.ghost.situation import GhostSituation
from foregone.hangman.situation import HangmanSituation
from foregone.results import Result, Strategy
from foregone.situation import Situation
from foregone.strategy.saved import in_order
from foregone.text.report import Bar, Block, Table
from foregone.words import WordList

NEAR = Fraction(1, 50)  # A move this close to the best, as a share of its value, is nearly as good.
MOST_LETTERS = 200

Json = dict[str, Any]


def result(answer: Result) -> Json:
    return answer.to_json() | report(answer)


def report(answer: Result) -> Json:
    return {"report": list(map(_block, answer.report()))}


def _block(block: Block) -> Json:
    if isinstance(block, str):
        return {"kind": "text", "text": block}
    if not isinstance(block, Table):
        return {"kind": type(block).__name__.lower(), "text": block.text}
    rows = [
        [cell.share if isinstance(cell, Bar) else text for cell, text in zip(*pair, strict=True)]
        for pair in zip(block.rows, block.texts(), strict=True)
    ]
    heading = {"title": block.title, "columns": block.columns, "numeric": block.numeric()}
    return {"kind": "table", **heading, "rows": rows}


def hint(advice: Hint) -> Json:
    answer, situation = result(advice), advice.situation
    for plain, move in zip(answer["moves"], advice.moves, strict=True):
        plain["text"] = situation.value_text(move.value)
        plain["grade"] = _grade(situation, move.value, advice.moves[0].value)
    return answer


def _grade(situation: Situation, value: Fraction, best: Fraction) -> str:
    if isinstance(situation, GhostSituation):
        return {Fraction(1): "wins", Fraction(0): "loses"}.get(value, "unsettled")
    return "best" if value == best else "near" if abs(value - best) <= NEAR * best else "worse"


def match(game: Match) -> Json:
    situation = game.situation
    seats = SEATS[: situation.seats] if situation.seats > 1 else LONE_SEATS
    return {
        "seed": game.seed,
        "turns": game.turns,
        "yours": [game.by_person(turn) for turn in range(len(game.turns))],
        "asking": game.asking,
        "ending": game.ending,
        "won": game.won,
        "seat": seats[-1 if game.seat is None else game.seat],
        "seats": seats,
        "can_cheat": situation.can_cheat and game.seat is not None,
        "board": board(situation),
    }


def board(situation: Situation) -> Json:
    if isinstance(situation, GhostSituation):
        own = _ghost(situation)
    elif isinstance(situation, HangmanSituation):
        own = _hangman(situation)
    else:
        assert isinstance(situation, CodeSituation)
        own = _code(situation)
    named = {"rules": situation.rules_text, "ending": situation.ending}
    return {**named, "secrets": situation.secret_count, **own}


def _ghost(situation: GhostSituation) -> Json:
    rules, fragment = situation.rules, situation.fragment
    letters = _letters(rules.words)
    return {
        "letters": letters,
        "fragment": fragment,
        "how": rules.moves.how,
        "grown": {letter: sorted(rules.moves.grow(fragment, letter)) for letter in letters},
    }


def _hangman(situation: HangmanSituation) -> Json:
    game = situation.game
    return {
        "letters": _letters(game.words),
        "length": game.length,
        "pattern": situation.pattern,
        "missed": situation.missed,
        "excluded": situation.excluded,
        "misses": situation.misses,
        "lives": game.lives if game.goal == "wins" else None,
    }


def _code(situation: CodeSituation) -> Json:
    rules = situation.game.rules
    assert isinstance(rules, PegRules | WordRules)
    return {
        "letters": rules.alphabet if isinstance(rules, PegRules) else _letters(rules.words),
        "length": rules.length,
        "scoring": rules.scoring,
        "max_guesses": situation.game.max_guesses,
        "clues": list(map(str, situation.clues)),
    }


@lru_cache(maxsize=4)
def _letters(words: WordList) -> str:
    """The keys to offer. A list that uses some of A to Z gets them all, for bluffs and misses."""
    used = set("".join(words))
    letters = used if used.isdisjoint(ascii_lowercase) else used.union(ascii_lowercase)
    return "".join(sorted(letters)[:MOST_LETTERS])


def branch(strategy: Strategy, path: Sequence[str]) -> Json:
    """One position of a strategy: the moves that lead there, and where each reply goes."""
    line = [reduce(Strategy.after, path[:depth], strategy) for depth in range(len(path) + 1)]
    branches = [
        {"reply": reply, "move": child.move, "positions": len(in_order(child))}
        for reply, child in line[-1].branches.items()
    ]
    return {"line": [node.move for node in line], "branches": branches}

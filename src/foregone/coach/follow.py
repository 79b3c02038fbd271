"""A saved strategy's move in a situation."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from fractions import Fraction

from foregone.check.referees import Played, value_of
from foregone.errors import BadInput
from foregone.hangman.rules import is_miss
from foregone.results import Strategy
from foregone.situation import Rated, Situation
from foregone.strategy.saved import Saved, in_order

# What must agree for a strategy's moves and replies to mean the same. The position need not.
SAME = ("game", "length", "scoring", "alphabet", "variant", "min_length", "players")


def follow(saved: Saved, situation: Situation) -> Rated:
    """The move, and the value that following the strategy reaches from here."""
    asked = situation.record()
    kept = saved.rules or asked | {"game": "words", "scoring": "wordle"}
    if any(kept.get(key) != asked.get(key) for key in SAME) or _hash(kept) != _hash(asked):
        raise BadInput(f"{saved.name} is for another game or list: {saved.title}")
    if situation.candidates is None:
        return _in_ghost(saved, situation, kept.get("fragment"), asked["fragment"])
    node, groups = _next_telling(saved, saved.strategy, situation, situation.candidates)
    move = situation.read_move(node.move or "")
    games, pending = [], [(node, groups, 0, 0)]
    while pending:
        node, groups, guesses, misses = pending.pop()
        for reply, secrets in groups.items():
            spent = guesses + 1, misses + (asked["game"] == "hangman" and is_miss(reply))
            lost = situation.goal == "wins" and situation.would_lose(*spent, secrets == [node.move])
            if lost or secrets == [node.move]:
                won = spent[1] % 2 == 0 if situation.seats == 2 else not lost
                games += [Played((), spent[asked["game"] == "hangman"], won)] * len(secrets)
            else:
                pending.append(
                    (*_next_telling(saved, node.branches.get(reply), situation, secrets), *spent)
                )
    return Rated(move, value_of(situation.goal, games), False)


def _hash(rules: dict[str, object]) -> object:
    words = rules.get("words")
    return words.get("sha256") if isinstance(words, dict) else None


def _next_telling(
    saved: Saved, node: Strategy | None, situation: Situation, secrets: Sequence[str]
) -> tuple[Strategy, dict[str, list[str]]]:
    """Pass over moves whose reply is already known, so that any order of play finds its place."""
    while node and node.move and situation.fits_form(node.move):
        groups = defaultdict(list)
        for secret in secrets:
            groups[situation.answer(node.move, secret).partition("=")[2]].append(secret)
        if len(groups) > 1 or node.move in secrets:
            return node, groups
        node = node.branches.get(next(iter(groups)))
    raise BadInput(f"{saved.name} does not cover this position: it has no line for {secrets[0]}")


def _in_ghost(saved: Saved, situation: Situation, start: str | None, fragment: str) -> Rated:
    nodes = {str(start): saved.strategy}
    for node in in_order(saved.strategy):
        nodes |= node.branches
    if fragment in nodes and (move := nodes[fragment].move):
        return Rated(situation.read_move(move), Fraction(1), False)
    if sure := situation.sure_move():  # The strategy stops where any move wins.
        return Rated(sure, Fraction(1), True)
    raise BadInput(f"{saved.name} has no move for the player who is handed {fragment or 'nothing'}")

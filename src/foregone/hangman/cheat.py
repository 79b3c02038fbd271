"""The perfect cheating hangman, who picks no word and answers so as to force the most misses."""

from __future__ import annotations

from foregone.effort import Clock
from foregone.engine.anytime import least
from foregone.engine.goal import glance, reaches
from foregone.hangman.problem import goal_for
from foregone.hangman.rules import RIGHT, WRONG, is_miss
from foregone.hangman.situation import HangmanSituation


def cheat_reply(situation: HangmanSituation, move: str, clock: Clock) -> str:
    """The reply that keeps the most misses forced; out of time, the one that keeps most words."""
    if len(move) > 1:
        return RIGHT if situation.candidates == [move] else WRONG
    goal = goal_for(situation.game.problem, situation.numbers, "worst", 0)
    low, high, *_ = glance(goal) or least(goal, clock.effort())
    proved = _proved_reply(situation, move, high, clock) if low == high else None
    return proved or next(iter(situation.replies(move)))


def cheat_table(situation: HangmanSituation, forced: int, clock: Clock) -> dict[str, str] | None:
    """The reply to each letter that some word has, or None if the time runs out."""
    table = {}
    for letter in sorted(set("".join(situation.candidates)) - set(situation.pattern)):
        if (reply := _proved_reply(situation, letter, forced, clock)) is None:
            return None
        table[letter] = reply
    return table


def _proved_reply(
    situation: HangmanSituation, letter: str, forced: int, clock: Clock
) -> str | None:
    """Some reply keeps the `forced` misses of the position, or the guesser could do with fewer.

    No subset forces more than the set. So the best is a miss that still leaves them all, else a
    hit that does, else a miss. The hits are asked first, being smaller.
    """
    groups = situation.replies(letter)

    def keeps(reply: str) -> bool | None:
        goal = goal_for(situation.game.problem, groups[reply], "worst", 0)
        return len(groups[reply]) > forced and reaches(goal, clock.effort(), forced)

    miss = next(filter(is_miss, groups), None)
    for hit in (reply for reply in groups if reply != miss):
        if (kept := keeps(hit)) is not False:
            better = kept and miss is not None and keeps(miss)
            return None if better is None else miss if better else hit
    return miss

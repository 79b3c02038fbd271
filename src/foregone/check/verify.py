"""Check that a saved strategy reaches the value that it claims."""

from __future__ import annotations

import os
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from foregone.check.referees import CodeReferee, Fault, HangmanReferee, check_ghost, value_of
from foregone.codes.clues import read_clues
from foregone.codes.rules import GOALS, PegRules, Rules, WordRules
from foregone.errors import BadInput, one_of, within
from foregone.ghost.rules import MOST_PLAYERS, GhostRules
from foregone.hangman import rules as hangman
from foregone.results import Result
from foregone.strategy.saved import DAMAGE, Saved, damaged, load
from foregone.text.report import Aside, Headline, Report, decimal, plural
from foregone.words import WordList, as_word_list
from foregone.words.saved import find_list

MOST_SECRETS = 1_000_000
SCOPE = "This checks the value that the strategy reaches, not that it is optimal."
DUEL_SCOPE = "The file holds best play by both sides, so only that line is checked for each word."


@dataclass(frozen=True, repr=False)
class Verdict(Result):
    valid: bool
    value: Fraction | None  # What the replay reaches. None if it could not be finished.
    claimed: Fraction | None
    checked: int  # Secrets or, in Ghost, positions.
    problem: str | None
    line: tuple[str, ...] | None  # The line of play that fails.
    scope: str
    game: str
    rules: str

    def report(self) -> Report:
        if self.valid and self.value is not None:
            replayed = (
                f"Valid: it reaches {decimal(self.value)}, in {plural(self.checked, 'check')}."
            )
            if self.game == "ghost":
                winner = "to move" if self.value else "not to move"
                replayed = f"Valid: the player {winner} wins, in all {self.checked:,} positions."
            return [Headline(replayed), self.scope, Aside(f"{self.rules}.")]
        line = " ".join(filter(None, self.line or ())) or "the start"
        return [
            Headline(f"Not valid: {self.problem}."),
            f"The line of play: {line}",
            Aside(f"{self.rules}."),
        ]


def verify(
    path: str | os.PathLike[str],
    words: Iterable[str] | os.PathLike[str] | None = None,
    allowed: Iterable[str] | os.PathLike[str] | None = None,
    *,
    hard: bool = False,
    max_guesses: int | None = None,
) -> Verdict:
    """Replay a strategy against every secret or line of opposition, under the plain rules.

    A text tree states no rules, so `hard` and `max_guesses` give them. They bind JSON files too.
    """
    saved = load(path)
    secrets, more = (None if given is None else as_word_list(given) for given in (words, allowed))
    more = (more and (more.guesses or more)) or (secrets and secrets.guesses)
    rules = saved.rules or _text_tree_rules(saved, secrets, more)
    scope = f"{SCOPE} {DUEL_SCOPE}" if rules.get("goal") == "duel" else SCOPE
    value, checked = None, 0
    try:
        if rules["game"] == "ghost":
            value, checked = saved.value, _replay_ghost(saved, rules, secrets)
        else:
            referee: CodeReferee | HangmanReferee = (
                _hangman_referee(rules, secrets)
                if rules["game"] == "hangman"
                else _code_referee(saved, rules, secrets, more, hard, max_guesses)
            )
            games = list(referee.games(saved.strategy))
            value, checked = value_of(referee.goal, games), len(games)
            if saved.value not in (None, value):
                longest = max(games, key=lambda game: game.cost).line
                raise Fault(f"it claims the value {saved.value} but reaches {value}", longest)
    except Fault as fault:
        return Verdict(
            False,
            value,
            saved.value,
            checked,
            str(fault),
            fault.line,
            scope,
            rules["game"],
            saved.title,
        )
    except BadInput:
        raise
    except DAMAGE as error:
        raise damaged(saved.name, error) from error
    return Verdict(True, value, saved.value, checked, None, None, scope, rules["game"], saved.title)


def _text_tree_rules(
    saved: Saved, words: WordList | None, allowed: WordList | None
) -> dict[str, Any]:
    if words is None:
        raise BadInput(
            f"{saved.name} is a text tree, which names no list; give --words and --allowed"
        )
    lists = {"words": {"sha256": words.sha256}, "allowed": allowed and {"sha256": allowed.sha256}}
    terms = {"goal": "average", "max_guesses": None, "hard": False, "consistent": False}
    game = {"game": "words", "scoring": "wordle", "length": len(saved.strategy.move or "")}
    return game | lists | terms | {"clues": [], "excluded": []}


def _code_referee(
    saved: Saved,
    kept: dict[str, Any],
    words: WordList | None,
    allowed: WordList | None,
    hard: bool,
    max_guesses: int | None,
) -> CodeReferee:
    rules: Rules
    if one_of("game", kept["game"], ("pegs", "words")) == "pegs":
        rules = PegRules(
            *(kept[k] for k in ("length", "scoring", "alphabet", "repeats", "leading_zero"))
        )
    else:
        words = find_list(kept["words"], words, "--words")
        allowed = kept["allowed"] and find_list(kept["allowed"], allowed, "--allowed")
        rules = WordRules(
            kept["length"], one_of("scoring", kept["scoring"], ("wordle", "jotto")), words, allowed
        )
    codes = max(rules.count("secret"), rules.count("guess"))
    within("the number of codes to check", codes, 1, MOST_SECRETS)
    hard = hard or kept["hard"]
    return CodeReferee(
        rules,
        one_of("goal", kept["goal"], GOALS),
        min(filter(None, (max_guesses, kept["max_guesses"])), default=None),
        hard,
        kept["consistent"],
        read_clues(rules, kept["clues"], hard=hard),
        set(kept["excluded"]),
        wins_are_listed=saved.rules is None,
    )


def _hangman_referee(kept: dict[str, Any], words: WordList | None) -> HangmanReferee:
    pattern, missed, named = kept["pattern"], kept["missed"], set(kept["excluded"])
    listed = find_list(kept["words"], words, "--words").by_length[len(pattern)]
    secrets = [word for word in listed if hangman.fits(word, pattern, missed) and word not in named]
    goal = one_of("goal", kept["goal"], hangman.GOALS)
    return HangmanReferee(secrets, goal, kept["lives"] - len(missed), pattern)


def _replay_ghost(saved: Saved, kept: dict[str, Any], words: WordList | None) -> int:
    rules = GhostRules(
        find_list(kept["words"], words, "--words"), kept["variant"], kept["min_length"]
    )
    start, players = kept["fragment"], within("players", kept["players"], 2, MOST_PLAYERS)
    # A value of 0 is shown by the other player's win, so only two can play.
    if saved.value not in (1, 0 if players == 2 else 1):
        raise Fault(f"it claims the value {saved.value}, which this game cannot have", [start])
    if start in rules.playable or not any(rules.moves.holds(w, start) for w in rules.playable):
        raise Fault("the game is over before it starts", [start])
    seat = (len(start) + (saved.value == 0)) % players
    return check_ghost(rules, start, seat, players, saved.strategy)

"""Check that a saved strategy reaches the value that it claims."""

from dataclasses import replace
from typing import Any

from foregone.check.ghost import check_ghost
from foregone.check.referee import Fault, Referee
from foregone.check.verdict import Verdict
from foregone.codes.clues import CodeReader, split_clues
from foregone.codes.terms import CodeTerms
from foregone.errors import BadInput
from foregone.ghost.options import Players
from foregone.ghost.rules import GhostRules
from foregone.hangman.terms import HangmanTerms
from foregone.options import check, made_from
from foregone.playing.state import Turn
from foregone.strategy.saved import DAMAGE, Saved, damaged
from foregone.words.saved import find_list
from foregone.words.wordlist import WordList

SCOPE = "This checks the value that the strategy reaches, not that it is optimal."
DUEL_SCOPE = "The file holds best play by both sides, so only that line is checked for each word."


def check_strategy(
    saved: Saved,
    kept: dict[str, Any],
    secrets: WordList | None,
    more: WordList | None,
    hard: bool,
    max_guesses: int | None,
) -> Verdict:
    """`kept` are the file's rules, and `more` the further guesses."""
    scope = f"{SCOPE} {DUEL_SCOPE}" if kept.get("goal") == "duel" else SCOPE
    game = kept["game"]
    verdict = Verdict(True, None, saved.value, 0, None, None, scope, game, saved.title)
    try:
        if game == "ghost":
            return replace(verdict, value=saved.value, checked=_replay_ghost(saved, kept, secrets))
        if game == "hangman":
            referee, turns = _hangman_referee(kept, secrets)
        else:
            terms = CodeTerms.from_record(kept, secrets, more)
            cap = min(filter(None, (max_guesses, terms.cap)), default=None)
            terms = replace(terms, hard=terms.hard or hard, max_guesses=cap)
            referee, turns = _code_referee(saved, terms, kept["clues"])
        games = list(referee.games(saved.strategy, referee.fitting(turns, kept["excluded"]), turns))
        verdict = replace(verdict, value=referee.value(games), checked=len(games))
        if saved.value not in (None, verdict.value):
            longest = max(games, key=lambda game: game.cost).line
            raise Fault(f"it claims the value {saved.value} but reaches {verdict.value}", longest)
    except Fault as fault:
        return replace(verdict, valid=False, problem=str(fault), line=fault.line)
    except BadInput:
        raise
    except DAMAGE as error:
        raise damaged(saved.name, error) from error
    return verdict


def _code_referee(saved: Saved, terms: CodeTerms, clues: list[str]) -> tuple[Referee, list[Turn]]:
    state, reader = terms.start(), CodeReader(terms.rules)
    for typed in split_clues(terms.rules, clues):
        guess = reader.read_clue_move(state, typed.move)
        state = state.after(Turn(guess, reader.read_reply(state, guess, typed.reply)))
    return Referee(terms.game, terms.goal, state.left, saved.rules is None), list(state.turns)


def _hangman_referee(kept: dict[str, Any], words: WordList | None) -> tuple[Referee, list[Turn]]:
    terms = HangmanTerms.from_record(kept, words)
    state = terms.position(kept["pattern"], kept["missed"], ())
    return Referee(state.game, terms.goal, state.left), list(state.turns)


def _replay_ghost(saved: Saved, kept: dict[str, Any], words: WordList | None) -> int:
    rules = made_from(GhostRules, kept, words=find_list(kept["words"], words, "`words`"))
    start, players = kept["fragment"], kept["players"]
    check(Players, players=players)
    # A value of 0 is shown by the other player's win, so only two can play.
    if saved.value not in (1, 0 if players == 2 else 1):
        raise Fault(f"it claims the value {saved.value}, which this game cannot have", [start])
    if start in rules.playable or not any(rules.moves.holds(w, start) for w in rules.playable):
        raise Fault("the game is over before it starts", [start])
    seat = (len(start) + (saved.value == 0)) % players
    return check_ghost(rules, start, seat, players, saved.strategy)

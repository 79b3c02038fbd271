"""How a guess is answered, in plain Python. These functions define the games."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable

# Pegs give (exact, misplaced); Wordle gives colours such as "bygbb"; Jotto gives a count.
Reply = tuple[int, int] | str | int


def _exact(guess: str, secret: str) -> int:
    return sum(map(str.__eq__, guess, secret))


def jotto(guess: str, secret: str) -> int:
    """The letters in common, wherever they stand."""
    return sum(min(guess.count(letter), secret.count(letter)) for letter in set(guess))


def matched(guess: str, secret: str) -> tuple[int, int]:
    """Mastermind's rule: a peg of either code is paired off at most once."""
    exact = _exact(guess, secret)
    return exact, jotto(guess, secret) - exact


def per_guess(guess: str, secret: str) -> tuple[int, int]:
    """The rule of Bagels: every peg of the guess scores if its symbol is in the secret."""
    exact = _exact(guess, secret)
    return exact, sum(symbol in secret for symbol in guess) - exact


def per_secret(guess: str, secret: str) -> tuple[int, int]:
    """Every peg of the secret scores if its symbol is in the guess."""
    return per_guess(secret, guess)


def pairs(guess: str, secret: str) -> tuple[int, int]:
    """Every pair of equal pegs, one from each code, scores."""
    exact = _exact(guess, secret)
    return exact, sum(map(secret.count, guess)) - exact


def wordle(guess: str, secret: str) -> str:
    """Green in the right place; then, from the left, yellow while the secret has one to spare."""
    spare = [hidden for letter, hidden in zip(guess, secret, strict=True) if letter != hidden]
    colours = ""
    for letter, hidden in zip(guess, secret, strict=True):
        if letter == hidden:
            colours += "g"
        elif letter in spare:
            spare.remove(letter)
            colours += "y"
        else:
            colours += "b"
    return colours


PEG_SCORINGS = ("matched", "per-guess", "per-secret", "pairs")
SCORINGS: dict[str, Callable[[str, str], Reply]] = {
    "matched": matched,
    "per-guess": per_guess,
    "per-secret": per_secret,
    "pairs": pairs,
    "wordle": wordle,
    "jotto": jotto,
}


def hard_mode_fault(guess: str, earlier: str, colours: str) -> str | None:
    """Why hard mode forbids `guess` after `earlier` got these colours, or None if it does not."""
    for place, (letter, colour) in enumerate(zip(earlier, colours, strict=True)):
        if colour == "g" and guess[place] != letter:
            return f"letter {place + 1} must be {letter.upper()}"
    shown = Counter(
        letter for letter, colour in zip(earlier, colours, strict=True) if colour != "b"
    )
    for letter, count in shown.items():
        if guess.count(letter) < count:
            return f"it must hold {letter.upper()}" + f" {count} times" * (count > 1)
    return None

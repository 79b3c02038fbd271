"""Games too large for the brute-force twins, with values that other programs found.

An unsound floor that only bites on large sets shows here. Each value is from a separate C++
search that shares no code with foregone, unless a source is given.
"""

from fractions import Fraction
from typing import NamedTuple

from foregone import Hangman, Jotto, Mastermind, Wordle
from tests.twins import wordlike


class Known(NamedTuple):
    kind: type
    rules: tuple
    options: dict
    value: Fraction
    stopped: bool = False  # Whether to stop it at many points too.

    def game(self):
        return self.kind(*self.rules, **self.options)

    def __str__(self):
        size = [len(rule) if isinstance(rule, list) else rule for rule in self.rules]
        return "-".join(map(str, [self.kind.__name__, *size, *self.options.values()]))


def hangman(seed, count, length, duel, worst, misses, two_lives, four_lives, stopped=False):
    words = (wordlike(seed, count, [length]),)
    return [
        Known(Hangman, words, {"goal": "duel"}, Fraction(duel, count), stopped),
        Known(Hangman, words, {"goal": "worst"}, Fraction(worst), stopped),
        Known(Hangman, words, {"goal": "average"}, Fraction(misses, count), stopped),
        Known(Hangman, words, {"goal": "wins", "lives": 2}, Fraction(two_lives, count)),
        Known(Hangman, words, {"goal": "wins", "lives": 4}, Fraction(four_lives, count), stopped),
    ]


FOURS = (wordlike(7, 250, [4], "etaoinsrh"),)
THREES = (wordlike(9, 110, [3], "etaoinsrhldc"),)
JOTS = (wordlike(8, 70, [4], "etaoinsrhl"),)

KNOWN = [
    *hangman(1, 200, 3, 102, 10, 725, 34, 105),
    *hangman(2, 400, 4, 206, 8, 1052, 125, 290),
    *hangman(3, 900, 5, 475, 8, 1895, 381, 742),
    *hangman(5, 2000, 6, 1080, 8, 3579, 992, 1756),
    *hangman(4, 90, 3, 48, 8, 250, 29, 62, stopped=True),
    Known(Wordle, FOURS, {"max_guesses": None}, Fraction(722, 250)),
    Known(Wordle, FOURS, {"max_guesses": None, "hard": True}, Fraction(732, 250)),
    Known(Wordle, FOURS, {"goal": "wins", "max_guesses": 3}, Fraction(239, 250)),
    Known(Wordle, FOURS, {"goal": "wins", "max_guesses": 3, "hard": True}, Fraction(220, 250)),
    Known(Wordle, FOURS, {"goal": "worst"}, Fraction(4)),
    Known(Wordle, THREES, {"max_guesses": None}, Fraction(357, 110)),
    Known(Wordle, THREES, {"max_guesses": None, "consistent": True}, Fraction(364, 110)),
    Known(Wordle, THREES, {"max_guesses": 5, "hard": True}, Fraction(365, 110), True),
    Known(Wordle, THREES, {"goal": "worst", "hard": True, "max_guesses": None}, Fraction(5), True),
    Known(Jotto, JOTS, {"goal": "wins", "max_guesses": 4}, Fraction(54, 70), True),
    Known(Mastermind, (3, 5), {"goal": "wins", "max_guesses": 4}, Fraction(124, 125), True),
    Known(Mastermind, (4, 4), {"goal": "wins", "max_guesses": 3}, Fraction(111, 256)),
    Known(Mastermind, (3, 6), {"goal": "average"}, Fraction(854, 216), True),
    Known(Mastermind, (4, 6), {"goal": "worst"}, Fraction(5)),  # Knuth, 1977.
]

GHOST_OPENINGS = {
    "ghost": "aeorstw",
    "superghost": "acdghilnoprstuy",
    "superduperghost": "abcdfghilmnoprstuwy",
    "xghost": "acdghilmnortu",
    "spook": "bcdglmnopuy",
}


def ghost_words(variant):
    count = {"ghost": 3000, "xghost": 400, "spook": 400}.get(variant, 1500)
    return wordlike(6, count, [4, 5, 6, 7, 8])

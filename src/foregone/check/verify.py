"""`verify`: it reads a file and its lists, and hands them to the right check."""

from typing import Annotated, Any, Unpack

from foregone.check.verdict import Verdict
from foregone.codes.options import Allowed
from foregone.codes.rules import further_guesses
from foregone.errors import BadInput, one_of
from foregone.options import Option, checks_options
from foregone.strategy.saved import Saved, SavedFile, load
from foregone.words.lists import ListOptions, Lists, Words
from foregone.words.wordlist import WordList

HeldToHard = Annotated[bool, Option("Hold a strategy for Wordle to hard mode.")]
HeldToCap = Annotated[
    int | None, Option("Hold a code game's strategy to a cap.", least=1, metavar="K")
]

# The options that bear on each kind of file.
TAKES = {
    "pegs": ("max_guesses",),
    "words": ("words", "allowed", "hard", "max_guesses"),
    "hangman": ("words",),
    "ghost": ("words",),
}


@checks_options
def verify(
    path: SavedFile,
    words: Words = None,
    allowed: Allowed = None,
    *,
    hard: HeldToHard = False,
    max_guesses: HeldToCap = None,
    **reading: Unpack[ListOptions],
) -> Verdict:
    """Replay a saved strategy under the plain rules, and report the value that it reaches.

    A text tree states no rules, so `hard` and `max_guesses` give them. They bind JSON files too.
    """
    from foregone.check.strategy import check_strategy

    saved, lists = load(path), Lists(reading)
    secrets = None if words is None else lists.read(words)
    more = further_guesses(secrets, None if allowed is None else lists.read(allowed))
    lists.check_all_used()
    kept = saved.rules or _text_tree_rules(saved, secrets, more)
    game = one_of("game", kept.get("game", ""), TAKES)
    given = {"words": words, "allowed": allowed, "hard": hard, "max_guesses": max_guesses}
    if idle := [name for name, value in given.items() if value and name not in TAKES[game]]:
        raise BadInput(f"`{idle[0]}` does not apply to {saved.name}, which is for {saved.title}")
    return check_strategy(saved, kept, secrets, more, hard, max_guesses)


def _text_tree_rules(
    saved: Saved, words: WordList | None, allowed: WordList | None
) -> dict[str, Any]:
    if words is None:
        raise BadInput(
            f"{saved.name} is a text tree, which names no list; give `words` and `allowed`"
        )
    lists = {"words": {"sha256": words.sha256}, "allowed": allowed and {"sha256": allowed.sha256}}
    terms = {"goal": "average", "max_guesses": None, "hard": False, "consistent": False}
    game = {"game": "words", "scoring": "wordle", "length": len(saved.strategy.move or "")}
    return game | lists | terms | {"clues": [], "excluded": []}

"""Clues: reading them as they are typed, and finding the secrets that fit them."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import TYPE_CHECKING, Any, NamedTuple

from foregone.codes.replies import SQUARES, parse_reply, read_reply, tidy, write_reply
from foregone.codes.rules import Rules, WordRules
from foregone.codes.scoring import Reply, hard_mode_fault
from foregone.errors import BadInput, NoAnswer
from foregone.text.report import plural

if TYPE_CHECKING:
    from foregone.codes.bulk import Codebook, Numbers


class Clue(NamedTuple):
    """A guess and the reply that it got."""

    guess: str
    reply: Reply

    def __str__(self) -> str:
        return f"{self.guess}={write_reply(self.reply)}"


ClueLike = str | tuple[str, Reply] | Sequence[Any]

_SQUARE = f"[{''.join(SQUARES)}]"
# What comes with a shared grid: "Wordle 1,234 4/6*", links and hashtags.
_CAPTION = r"(?i)wordle\s+#?\d[\d,.'’\s]*[^\w\s]*\s+[\dx]/\d+\*?|https?://\S+|(?<!\S)#\w+"


def read_clues(rules: Rules, texts: str | Iterable[ClueLike], *, hard: bool = False) -> list[Clue]:
    """Clues from `GUESS=REPLY` strings, (guess, reply) pairs, or words and a pasted Wordle grid."""
    if hard and rules.scoring != "wordle":
        raise BadInput("hard mode is for Wordle alone; try --consistent")
    clues: list[Clue] = []
    for typed, answer in _pairs(rules, [texts] if isinstance(texts, str) else texts):
        guess = rules.read(typed, "guess")
        if hard:
            obey_hard_mode(guess, clues)
        clues.append(Clue(guess, read_reply(rules, answer, guess)))
    return clues


def obey_hard_mode(guess: str, clues: Iterable[Clue]) -> None:
    """Refuse a guess that hard mode forbids after these clues."""
    for earlier in clues:
        if fault := hard_mode_fault(guess, earlier.guess, str(earlier.reply)):
            raise BadInput(f"hard mode forbids {guess} after {earlier}: {fault}")


def _pairs(rules: Rules, texts: Iterable[ClueLike]) -> Iterator[tuple[str, Reply]]:
    for typed, items in groupby(texts, lambda item: isinstance(item, str)):
        if typed:
            # A shell splits a pasted grid into items, so neighbours are read as one text.
            yield from _typed_pairs(rules, "\n".join(map(str, items)))
            continue
        for item in items:
            if not (isinstance(item, tuple | list) and len(item) == 2 and isinstance(item[0], str)):
                raise BadInput(f"{item!r} is not a clue; give GUESS=REPLY, or the two as a pair")
            yield item[0], item[1]


def _typed_pairs(rules: Rules, text: str) -> Iterator[tuple[str, str]]:
    wordle = rules.scoring == "wordle"
    lines = (re.sub(_CAPTION, "", tidy(text)) if wordle else text).splitlines()
    for written_out, run in groupby(filter(str.strip, lines), lambda line: "=" in line):
        if written_out:
            for line in run:
                yield from _equations(line)
        elif wordle:
            yield from _grid(rules, "\n".join(run))
        else:
            raise BadInput(f"{next(run).strip()!r} is not a clue; write GUESS=REPLY")


def _equations(line: str) -> Iterator[tuple[str, str]]:
    """The clues of one line. A lone clue may have spaces in its guess."""
    line = re.sub(r"\s*=\s*", "=", line.strip())
    several = line.count("=") > 1
    for clue in re.split(r"[,;]?\s+(?=[^\s=]+=)", line) if several else [line]:
        guess, _, reply = clue.partition("=")
        if not guess or not reply or "=" in reply:
            raise BadInput(f"{clue!r} is not a clue; write GUESS=REPLY")
        yield guess, reply


def _grid(rules: Rules, text: str) -> Iterator[tuple[str, str]]:
    """Words and rows of colours, in any arrangement that keeps each of the two in order."""
    spaced_row = rf"(?<!{_SQUARE}){_SQUARE}(?:\s+{_SQUARE}(?!{_SQUARE})){{{rules.length - 1}}}"
    text = re.sub(spaced_row, lambda row: "".join(row[0].split()), text)
    rows = re.findall(f"{_SQUARE}+", text)
    words = re.sub(f"{_SQUARE}|[,;:]", " ", text).split()
    if not rows:
        rows = [word for word in words if _is_reply(rules, word)]
        words = [word for word in words if word not in rows]
    if not words:
        raise BadInput("the grid shows only colours; give the guessed words too, in order")
    if not rows:
        raise BadInput(f"{words[0]!r} has no reply; write GUESS=REPLY, or paste the grid after it")
    if len(words) != len(rows):
        raise BadInput(
            f"the grid has {plural(len(rows), 'row')} of colours for "
            f"{plural(len(words), 'word')} ({' '.join(words)}); each guess needs one"
        )
    return zip(words, rows, strict=True)


def _is_reply(rules: Rules, text: str) -> bool:
    try:
        parse_reply(rules, text)
    except BadInput:
        return False
    return True


def fitting(rules: Rules, clues: Iterable[Clue], exclude: Iterable[str] = ()) -> list[str]:
    """The secrets that fit all the clues and are not excluded, in symbol order.

    If there is none, `NoAnswer` says which clue is probably wrong.
    """
    from foregone.codes.bulk import codebook

    book, clues, ruled_out = codebook(rules), list(clues), _read_excluded(rules, exclude)
    fits = book.spell(_sift(book, book.secrets, clues))
    if left := [secret for secret in fits if secret not in ruled_out] if ruled_out else fits:
        return left
    raise _contradiction(book, clues, ruled_out, fits)


def _read_excluded(rules: Rules, exclude: Iterable[str]) -> set[str]:
    texts = exclude.replace(",", " ").split() if isinstance(exclude, str) else exclude
    if isinstance(rules, WordRules):
        # A list of past answers may hold words of any length.
        return set(rules.words.clean(" ".join(texts)).split())
    return {rules.read(text, "secret") for text in texts}


def _sift(book: Codebook, codes: Numbers, clues: Sequence[Clue]) -> Numbers:
    for guess, reply in clues:
        codes = codes[book.replies(guess, codes) == book.number(reply)]
    return codes


def _contradiction(
    book: Codebook, clues: Sequence[Clue], ruled_out: set[str], excluded_fits: list[str]
) -> NoAnswer:
    import numpy as np

    secrets = book.secrets
    if ruled_out:
        secrets = secrets[[secret not in ruled_out for secret in book.spell(secrets)]]
    if not len(secrets):
        return NoAnswer("every secret is excluded", secrets=0, suspects=[])

    broken = np.array(
        [book.replies(guess, secrets) != book.number(reply) for guess, reply in clues]
    )
    faults = broken.sum(axis=0, dtype=np.uint32)
    mends = []
    for index, (guess, typed) in enumerate(clues):
        others_fit = secrets[broken[index] & (faults == 1)]
        numbers, counts = np.unique(book.replies(guess, others_fit), return_counts=True)
        for reply, count in zip(map(book.reply, numbers), counts.tolist(), strict=True):
            # A small slip is likelier than a large one, and then so is what more secrets explain.
            mends.append((_slips(typed, reply), -count, index + 1, write_reply(reply)))
    facts: dict[str, Any] = {"secrets": 0, "suspects": sorted({mend[2] for mend in mends})}

    said = ["no secret fits these clues"]
    if excluded_fits:
        said = [f"only excluded secrets fit these clues ({_some(excluded_fits)})"]
    elif isinstance(book.rules, WordRules) and (
        allowed := [w for w in book.spell(_sift(book, book.guesses, clues)) if w not in ruled_out]
    ):
        facts["allowed_fits"] = allowed
        fit = "an allowed guess does" if len(allowed) == 1 else "allowed guesses do"
        said = [f"no listed answer fits these clues, but {fit}: {_some(allowed)}"]
    if mends:
        _, fewer, number, mended = min(mends)
        facts |= {"mistyped": number, "would_fit": mended}
        doubt = "or else" if excluded_fits or "allowed_fits" in facts else "most probably"
        said.append(
            f"{doubt} clue {number}, {clues[number - 1]}, is mistyped: "
            f"the reply {mended} would fit {plural(-fewer, 'secret')}"
        )
    elif not excluded_fits and "allowed_fits" not in facts:
        wrong = [str(index + 1) for index in np.flatnonzero(broken[:, faults.argmin()])]
        said.append(f"at least {len(wrong)} are wrong, perhaps clues {', '.join(wrong)}")
    return NoAnswer("; ".join(said), **facts)


def _slips(typed: Reply, meant: Reply) -> int:
    """How many small mistakes turn one reply into the other."""
    if isinstance(typed, tuple) and isinstance(meant, tuple):
        exact, misplaced = typed[0] - meant[0], typed[1] - meant[1]
        # Swapping the two numbers is one slip, and so is taking a peg for the other kind.
        swapped = typed == meant[::-1]
        return 1 if swapped else max(abs(exact), abs(misplaced), abs(exact + misplaced))
    if isinstance(typed, int) and isinstance(meant, int):
        return abs(typed - meant)
    return sum(map(str.__ne__, str(typed), str(meant)))


def _some(codes: Sequence[str], shown: int = 10) -> str:
    return ", ".join(codes[:shown]) + f" and {len(codes) - shown:,} more" * (len(codes) > shown)

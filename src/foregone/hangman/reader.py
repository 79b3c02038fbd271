"""Reading Hangman's moves, replies and patterns, as they are typed."""

from __future__ import annotations

import re
from typing import Any

from foregone.errors import BadInput, within
from foregone.hangman.model import HangmanState
from foregone.hangman.rules import BLANK, RIGHT, WRONG, places
from foregone.playing.reader import Reader
from foregone.words.wordlist import WordList


class HangmanReader(Reader[HangmanState]):
    def __init__(self, words: WordList) -> None:
        self.words = words

    def read_pattern(self, text: str) -> str:
        pattern = re.sub(r"[.?]", BLANK, "".join(self.words.clean(text).split()))
        self.read_letters(pattern.replace(BLANK, ""))
        return pattern

    def read_letters(self, text: str) -> str:
        letters = re.sub(r"[\s,]", "", text)
        return self.words.read(letters) if letters else ""

    def read_secret(self, text: str) -> str:
        return self.words.read(text)

    def read_move(self, state: HangmanState, text: str) -> str:
        move = self.words.read(text)
        if not state.game.replies.can_answer(move):
            length = len(state.pattern)
            raise BadInput(f"a move is one letter or a word of {length}, not {text!r}")
        if move in state.excluded or any(move == turn.move for turn in state.turns):
            raise BadInput(f"{move.upper()} has been ruled on already")
        return move

    def read_reply(self, state: HangmanState, move: str, typed: Any) -> str:
        """A letter's places may be typed as a pattern, old letters and all, or as numbers."""
        text, length = str(typed).strip().lower(), len(state.pattern)
        could_be_pattern = len(move) == 1 and len(text) == length and move in text
        if text in (WRONG, "-", "miss") and not could_be_pattern:
            return WRONG if len(move) > 1 else BLANK * length
        if len(move) > 1:
            if text not in (RIGHT, "y"):
                raise BadInput(f"the reply to a word is {RIGHT} or {WRONG}, not {text!r}")
            return RIGHT
        if re.fullmatch(r"[\d\s,]+", text):
            at = {within("a place", int(n), 1, length) for n in re.findall(r"\d{1,9}", text)}
            text = "".join(move if place + 1 in at else BLANK for place in range(length))
        pattern = self.read_pattern(text)
        if len(pattern) != length or any(
            new not in (BLANK, old) and (new, old) != (move, BLANK)
            for old, new in zip(state.pattern, pattern, strict=True)
        ):
            raise BadInput(
                f"{text!r} is not a reply to {move.upper()} on {state.pattern}; give the new "
                f"pattern, the places as numbers, or {WRONG}"
            )
        return places(move, pattern)

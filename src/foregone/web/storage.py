"""What the server keeps between requests: word lists, games and strategies, all within limits."""

from __future__ import annotations

import secrets
from collections.abc import Callable, Iterable
from hashlib import sha256
from io import StringIO
from threading import Lock
from typing import Any, cast

from cachetools import Cache, LRUCache
from starlette.exceptions import HTTPException

from foregone.errors import BadInput
from foregone.games.game import Game
from foregone.memo import remembered
from foregone.options import declared
from foregone.strategy.tree import Strategy
from foregone.words import WordList, built_in_words

MOST_LISTS, MOST_WORDS = 8, 4_000_000
MOST_TREES = 8
MOST_GAMES = 10


def list_id(words: WordList) -> str:
    """It depends on the words alone, so a link works again once its list is uploaded again."""
    guesses = words.guesses.sha256 if words.guesses else ""
    return sha256((words.sha256 + guesses).encode()).hexdigest()[:12]


class Storage:
    def __init__(self, given: Iterable[WordList] = ()) -> None:
        self.built_in = built_in_words()
        self._given = {list_id(words): words for words in given}
        # A short list counts as its full share, which limits the lists as well as their words.
        self._uploads: LRUCache[str, WordList] = LRUCache(
            MOST_WORDS, lambda words: max(len(words), MOST_WORDS // MOST_LISTS)
        )
        self._trees: LRUCache[str, Strategy] = LRUCache(MOST_TREES)
        self._lock = Lock()

    def lists(self) -> dict[str, WordList]:
        with self._lock:  # Looking them over is no use of them, so it must not reorder them.
            return self._given | {id: Cache.__getitem__(self._uploads, id) for id in self._uploads}

    def add_list(self, words: WordList) -> str:
        if len(words) > MOST_WORDS:
            raise BadInput(f"{words.name} has {len(words):,} words; the limit is {MOST_WORDS:,}")
        with self._lock:
            self._uploads[id := list_id(words)] = words
        vars(self).pop("_game", None)  # A game may hold a list that was just dropped or renamed.
        return id

    def words(self, id: str) -> WordList:
        """The only way from a request to a list. The library would take a string for a path."""
        with self._lock:
            words = self._uploads.get(id) or self._given.get(id)
        if words is None:
            raise HTTPException(404, f"no uploaded word list has the id {id[:40]!r}; upload it")
        return words

    def game(self, kind: type[Game], rules: dict[str, Any]) -> Game:
        """The same object as last time, as it holds the lists that it has read."""
        return self._game(kind, **rules)

    @remembered(MOST_GAMES)
    def _game(self, kind: Callable[..., Game], /, **rules: Any) -> Game:
        options = declared(cast(Any, kind).__init__)
        lists = {
            name: self.words(rules[name]) for name in rules if options[name].option.form == "list"
        }
        table = {"table": StringIO(rules["table"])} if "table" in rules else {}  # Never a path.
        return kind(**rules | lists | table)

    def add_tree(self, strategy: Strategy) -> str:
        with self._lock:
            self._trees[id := secrets.token_hex(8)] = strategy
        return id

    def tree(self, id: str) -> Strategy:
        with self._lock:
            strategy = self._trees.get(id)
        if strategy is None:
            raise HTTPException(404, "that strategy is not kept any more; solve the game again")
        return strategy

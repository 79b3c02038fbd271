"""What the server keeps between requests: word lists, games and strategies, all within limits."""

from __future__ import annotations

import secrets
from collections import OrderedDict
from collections.abc import Callable, Iterable
from functools import lru_cache
from hashlib import sha256
from threading import Lock
from typing import Any, Generic, TypeVar

from starlette.exceptions import HTTPException

from foregone.errors import BadInput
from foregone.games.game import Game
from foregone.results import Strategy
from foregone.words import WordList, built_in_words

MOST_LISTS, MOST_WORDS = 8, 4_000_000
MOST_TREES = 8
MOST_GAMES = 10

T = TypeVar("T")


class Recent(Generic[T]):
    """Past a count or a total weight, the item that was used longest ago is dropped."""

    def __init__(self, most: int, weigh: Callable[[T], int] = lambda _: 0, load: int = 0) -> None:
        self._most, self._weigh, self._load = most, weigh, load
        self._items: OrderedDict[str, T] = OrderedDict()
        self._lock = Lock()

    def get(self, key: str) -> T | None:
        with self._lock:
            if key in self._items:
                self._items.move_to_end(key)
            return self._items.get(key)

    def put(self, key: str, item: T) -> None:
        with self._lock:
            items = self._items
            items[key] = item
            items.move_to_end(key)
            while len(items) > self._most or sum(map(self._weigh, items.values())) > self._load:
                items.popitem(last=False)

    def copy(self) -> dict[str, T]:
        with self._lock:
            return dict(self._items)


def list_id(words: WordList) -> str:
    """It depends on the words alone, so a link works again once its list is uploaded again."""
    guesses = words.guesses.sha256 if words.guesses else ""
    return sha256((words.sha256 + guesses).encode()).hexdigest()[:12]


class Storage:
    def __init__(self, given: Iterable[WordList] = ()) -> None:
        self.built_in = built_in_words()
        self._given = {list_id(words): words for words in given}
        self._uploads = Recent[WordList](MOST_LISTS, len, MOST_WORDS)
        self._trees = Recent[Strategy](MOST_TREES)
        self._game = lru_cache(maxsize=MOST_GAMES)(self._new_game)

    def lists(self) -> dict[str, WordList]:
        return self._given | self._uploads.copy()

    def add_list(self, words: WordList) -> str:
        if len(words) > MOST_WORDS:
            raise BadInput(f"{words.name} has {len(words):,} words; the limit is {MOST_WORDS:,}")
        self._uploads.put(id := list_id(words), words)
        self._game.cache_clear()  # A game may hold a list that was just dropped or renamed.
        return id

    def words(self, id: str) -> WordList:
        """The only way from a request to a list. The library would take a string for a path."""
        words = self._uploads.get(id) or self._given.get(id)
        if words is None:
            raise HTTPException(404, f"no uploaded word list has the id {id[:40]!r}; upload it")
        return words

    def game(self, kind: Callable[..., Game], rules: dict[str, Any]) -> Game:
        """The same object as last time, as it holds the tables of its jobs."""
        return self._game(kind, **rules)

    def _new_game(self, kind: Callable[..., Game], **rules: Any) -> Game:
        lists = {name: self.words(rules[name]) for name in ("words", "allowed") if name in rules}
        return kind(**rules | lists)

    def add_tree(self, strategy: Strategy) -> str:
        self._trees.put(id := secrets.token_hex(8), strategy)
        return id

    def tree(self, id: str) -> Strategy:
        if (strategy := self._trees.get(id)) is None:
            raise HTTPException(404, "that strategy is not kept any more; solve the game again")
        return strategy

"""Ghost, as the library offers it."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any

from foregone.errors import BadInput
from foregone.games.game import FilePath, Game, check_saving, saving
from foregone.ghost.rules import GhostRules
from foregone.ghost.situation import GhostSituation
from foregone.words import as_word_list

if TYPE_CHECKING:
    from foregone.ghost.crib.result import Crib
    from foregone.ghost.solution import GhostSolution


class Ghost(Game):
    """Players add a letter in turn, and whoever completes a word loses.

    A position is a fragment. Its one option is `players`.
    """

    OPTIONS = ("players",)

    def __init__(
        self,
        words: Iterable[str] | FilePath | None = None,
        variant: str = "ghost",
        min_length: int = 4,
        **defaults: Any,
    ) -> None:
        super().__init__(**defaults)
        self.rules = GhostRules(as_word_list(words), variant.lower(), min_length)

    def _situation(self, position: Sequence[Any], options: dict[str, Any]) -> GhostSituation:
        if len(position) > 1:
            raise BadInput(f"a position is one fragment, not {len(position)}")
        fragment = self.rules.read("".join(position))
        return GhostSituation(self.rules, fragment, options.get("players", 2))

    def solve(
        self, fragment: str = "", *, save: FilePath | None = None, **options: Any
    ) -> GhostSolution:
        """Who wins from a fragment, and by which moves."""
        from foregone.ghost.solution import solve

        options, effort = self._options(options)
        check_saving(save)
        situation, clock = self._situation([fragment], options), effort.clock()
        return saving(solve(situation, effort), save, clock)

    def crib(
        self,
        fragment: str = "",
        *,
        depth: int = 1,
        known: Iterable[str] | FilePath | None = None,
        **options: Any,
    ) -> Crib:
        """A sheet for the winner to learn, with the answers to `depth` turns of the loser.

        Given `known` words, the winner uses only those; `NoAnswer` says that it cannot be done.
        """
        from foregone.ghost.crib.sheet import crib

        options, effort = self._options(options)
        known_words = None if known is None else as_word_list(known)
        return crib(self._situation([fragment], options), depth, known_words, effort)

"""What the verbs of all games do alike.

Each game's class declares its verbs, with their options, and hands the work to this base. Searches
are imported only as they are needed, so that a quick command starts quickly.
"""

import os
from collections.abc import Callable, Iterable, Iterator, KeysView, Mapping, ValuesView
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar, TypeVar, cast

from foregone.effort import Effort
from foregone.errors import BadInput, OutOfTime
from foregone.memo import Remembering
from foregone.options import Declared, FilePath, declared, made_from
from foregone.words.lists import ListOptions, Lists

if TYPE_CHECKING:
    from foregone.coach.batch import BatchReview
    from foregone.coach.hint import Hint
    from foregone.coach.match import Match
    from foregone.coach.review import Review
    from foregone.games.weighing import Clean, Scale
    from foregone.playing.situation import Situation
    from foregone.playing.solved import Solved
    from foregone.words.wordlist import WordList

Options = Mapping[str, Any]
S = TypeVar("S", bound="Solved")


class Game(Remembering):
    """Any option of a verb may also be given when the game is made, as a default."""

    PRESET: ClassVar[Options] = {}  # Where this game's defaults differ from its family's.

    def __init__(self, defaults: Options) -> None:
        self._lists = Lists(cast(ListOptions, defaults))
        self._own_scale: Scale | None = None
        self._defaults = {name: whole(value) for name, value in defaults.items()}

    def __getstate__(self) -> dict[str, Any]:
        """Another process could neither report to this one nor be stopped by it."""
        local = {"progress": None, "stop": None, "notice": None}
        return super().__getstate__() | {"_defaults": self._defaults | local}

    @classmethod
    def rules_of(cls, verb: str) -> list[Declared]:
        """The options that must be given when the game is made, and that bear on a verb."""
        of_verbs = {name for other in cls.verbs() for name in declared(getattr(cls, other))}
        rules = [option for name, option in declared(cls.__init__).items() if name not in of_verbs]
        return cls._with_preset(rules)

    @classmethod
    def options_of(cls, verb: str) -> list[Declared]:
        return cls._with_preset(declared(getattr(cls, verb)).values())

    @classmethod
    def verbs(cls) -> list[str]:
        every = ("solve", "hint", "review", "play", "crib", "odds", "score", "puzzle")
        return [verb for verb in every if hasattr(cls, verb)]

    @classmethod
    def _with_preset(cls, options: Iterable[Declared]) -> list[Declared]:
        return [o._replace(default=cls.PRESET.get(o.name, o.default)) for o in options]

    def _complete(self, kind: type, given: Options) -> dict[str, Any]:
        """Every option of a `TypedDict`: as given, or as the game has it, or else as declared."""
        known = {**self.PRESET, **self._defaults, **given}
        return {name: known.get(name, option.default) for name, option in declared(kind).items()}

    def _effort(self, kind: type, given: Options) -> Effort:
        return made_from(Effort, self._complete(kind, given))

    def _scale(self, source: Any, clean: "Clean") -> "Scale | None":
        """The option `weights`, read. The game's own default is read only once."""
        if source is None or (isinstance(source, str) and source.lower() == "none"):
            return None
        from foregone.games.weighing import Scale

        if id(source) != id(self._defaults.get("weights")):
            return Scale.read(source, clean, self._lists)
        self._own_scale = self._own_scale or Scale.read(source, clean, self._lists)
        return self._own_scale

    def _tell_unused_numbers(self, words: "WordList", options: Options) -> None:
        if words.has_numbers and options["weights"] is None:
            self._lists.tell(
                f"The numbers in {words.name} are not used. If they say how likely each word is, "
                "give that file as `weights` too."
            )

    def _excluded(self, options: Options) -> tuple[str, ...]:
        """`exclude` and `exclude_list`, as one."""
        typed, listed = options["exclude"], options["exclude_list"]
        words = self._split_secrets(typed) if isinstance(typed, str) else typed
        in_file = () if listed is None else self._read_secrets(listed)
        return (*(() if words is None else words), *in_file)

    def _split_secrets(self, typed: str) -> list[str]:
        return typed.replace(",", " ").split()

    def _read_secrets(self, source: FilePath | Iterable[str]) -> Iterable[str]:
        return self._lists.read(source)


def whole(value: Any) -> Any:
    """A value that can be used again, which an iterator cannot."""
    return list(value) if isinstance(value, Iterator | KeysView | ValuesView) else value


def spread(items: Iterable[Any]) -> list[Any]:
    """Let a verb take its moves one by one, or as one list."""
    return [each for item in items for each in (item if isinstance(item, list) else [item])]


def check_writable(path: FilePath | None) -> None:
    """Refuse a hopeless path before the search, not after it."""
    if path is None:
        return
    if Path(path).is_dir():
        raise BadInput(f"cannot write {path}: it is a folder")
    if not os.access(Path(path).parent, os.W_OK) and not os.access(path, os.W_OK):
        raise BadInput(f"cannot write {path}: its folder is missing or read-only")


def solve_and_save(
    solve: Callable[[], S],
    save: FilePath | None,
    effort: Effort,
    certificate: FilePath | None = None,
) -> S:
    """An answer is worth having without its files, so it only says which were not written."""
    check_writable(save)
    check_writable(certificate)
    files = [Path(path).resolve() for path in (save, certificate, effort.checkpoint) if path]
    if len(set(files)) < len(files):
        raise BadInput("`save`, `certificate` and `checkpoint` cannot both name one file")
    clock, solution = effort.clock(), solve()
    try:
        if save is not None:
            solution.write(solution.strategy_within(clock), save)
    except (BadInput, OutOfTime) as cause:
        solution = replace(solution, not_saved=str(cause))
    try:
        if certificate is not None:
            solution.certify(certificate, clock)
    except (BadInput, OutOfTime) as cause:
        solution = replace(solution, not_certified=str(cause))
    return solution


def give_hint(
    situation: "Situation[Any]",
    effort: Effort,
    top: int,
    strategy: FilePath | None,
    turns: Iterable[str],
) -> "Hint":
    from foregone.coach.hint import hint
    from foregone.strategy.saved import load

    if strategy and effort.checkpoint:
        raise BadInput("`checkpoint` cannot apply while a `strategy` is followed")
    return hint(situation.after_turns(turns), effort, top, load(strategy) if strategy else None)


def review_batch(
    batch: FilePath | Iterable[str],
    review_one: "Callable[[list[str], str | None], Review]",
    effort: Effort,
) -> "BatchReview":
    from foregone.coach.batch import review_lines
    from foregone.words.reader import read_text

    lines = read_text(batch).splitlines() if isinstance(batch, str | os.PathLike) else batch
    return review_lines(lines, review_one, effort)


def begin_match(
    situation: "Situation[Any]",
    effort: Effort,
    seat: str | None,
    level: str,
    seed: int | None,
    cheat: bool,
    strategy: FilePath | None,
    turns: Iterable[str],
) -> "Match":
    from foregone.coach.match import Match, new_seed
    from foregone.strategy.saved import load

    seed, saved = new_seed() if seed is None else seed, load(strategy) if strategy else None
    return Match.begin(situation, effort, seat, level, seed, cheat, saved, turns)

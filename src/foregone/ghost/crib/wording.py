"""What a sheet says, in any format."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from foregone.ghost.crib.facts import Facts
from foregone.ghost.crib.replies import Reply
from foregone.text.report import Aside, Block, Cell, Headline, Report, Table, plural

MOST_NAMED = 52  # Dead fragments. A longer list is harder to read than the table of live ones.


class Section(NamedTuple):
    table: Table
    note: str


class Wording(NamedTuple):
    headline: str
    small_print: str
    about_words: str = ""
    words: Sequence[str] = ()
    sections: Sequence[Section] = ()

    def report(self) -> Report:
        blocks: list[Block] = [Headline(self.headline), self.about_words, ", ".join(self.words)]
        for section in self.sections:
            blocks += section
        return [*filter(None, blocks), Aside(self.small_print)]


def wording(crib: Facts) -> Wording:
    small_print = f"{crib.rules} ({plural(crib.word_list.count, 'word')})."
    if crib.known_count is not None:
        small_print += f" You know {crib.known_count:,} of those that count."
    if not crib.replies:
        return Wording(_ending(crib), small_print)
    if crib.cut_short:
        small_print += f" The time ran out after their turn {crib.depth}."
    sections = [_turn(crib, list(rows)) for _, rows in groupby(crib.replies, lambda row: row.turn)]
    if any(len(answer.meets) > 1 for answer in crib.cover):
        sections.insert(1, _cover(crib))
    return Wording(_headline(crib), small_print, _about_words(crib), crib.words, sections)


def _ending(crib: Facts) -> str:
    if crib.challenge:
        return f"No word holds {crib.fragment.upper()}: challenge."
    if crib.words:
        return f"{crib.words[0].upper()} is a word: whoever completed it has lost."
    return "No sheet was found in time."


def _headline(crib: Facts) -> str:
    start = f"After {crib.fragment.upper()} the" if crib.fragment else "The"
    move = f": play {crib.opening.upper()}, as in {crib.opening_word}" if crib.opening else ""
    return f"{start} {crib.winner} player wins{move}."


def _about_words(crib: Facts) -> str:
    assert crib.bounds
    these = "this word" if len(crib.words) == 1 else f"one of these {len(crib.words):,} words"
    if crib.words_proved and crib.known_count is not None and not crib.unknown_words:
        proof = "No shorter list will do among the words that you know"
    elif crib.words_proved:
        proof = "No shorter list will do"
    elif crib.bounds[0] > 1:
        proof = f"That is not proved the fewest; it takes at least {crib.bounds[0]:,}"
    else:
        proof = "That is not proved the fewest"
    about = f"Every game ends on {these}. {proof}."
    if crib.unknown_words:
        about += (
            " Every move of yours is in a word that you know, but your opponent may lose by "
            f"completing one that you do not: {', '.join(crib.unknown_words)}."
        )
    return about


def _turn(crib: Facts, replies: list[Reply]) -> Section:
    columns = ("They make", "You play", "Heads for", "Choices")
    if replies[0].turn > 1:
        rows = [(reply.after.upper(), *_row(reply)) for reply in replies]
        title = f"Their turn {replies[0].turn}"
        return Section(Table(("After", *columns), rows, title), "Anything else: challenge.")
    rows = [_row(reply) for reply in replies if reply.action != "challenge"]
    dead = [reply.reply.upper() for reply in replies if reply.action == "challenge"]
    title = f"Replies to {replies[0].after.upper()}" if replies[0].after else "Their first letter"
    named = 0 < len(dead) <= MOST_NAMED
    note = f"{', '.join(dead)}: challenge." if named else "Anything else: challenge."
    return Section(Table(columns, rows, title), note + _about_shape(crib))


def _row(reply: Reply) -> tuple[Cell, ...]:
    if reply.answer is None:
        return reply.reply.upper(), "(a word)", reply.word or "", ""
    return reply.reply.upper(), reply.answer.upper(), reply.word or "", reply.choices or ""


def _about_shape(crib: Facts) -> str:
    shape = crib.shape
    if not shape or not shape.widest:
        return ""
    return (
        f" Choices are the moves that your answer leaves them. The widest branch is "
        f"{shape.widest.upper()}, with {shape.choices[shape.widest]:,}."
    )


def _cover(crib: Facts) -> Section:
    rows = [(a.answer.upper(), " ".join(a.meets).upper(), a.word) for a in crib.cover]
    met = sum(len(answer.meets) for answer in crib.cover)
    title = f"Compacted: {plural(len(rows), 'answer')} for {met:,} replies"
    note = "No fewer will do." if crib.cover_proved else "They are not proved the fewest."
    note += " These win too, but a game may then end on a word that is not listed above."
    return Section(Table(("You play", "Against", "As in"), rows, title), note)

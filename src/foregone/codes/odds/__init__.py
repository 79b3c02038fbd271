"""The exact chance of each reply, to one guess or to a random one."""

from __future__ import annotations

from collections import Counter
from fractions import Fraction

from foregone.codes.odds import pegs
from foregone.codes.odds.prizes import Prizes, read_prizes
from foregone.codes.odds.result import Odds, ShapeOdds
from foregone.codes.odds.shapes import Tally, shape_name
from foregone.codes.odds.working import work_out
from foregone.codes.replies import write_reply
from foregone.codes.rules import PegRules, Rules
from foregone.codes.scoring import Reply
from foregone.errors import BadInput

__all__ = ["Odds", "Prizes", "ShapeOdds", "odds"]


def odds(
    rules: Rules,
    guess: str | None = None,
    *,
    by_shape: bool = False,
    explain: bool = False,
    prizes: Prizes | None = None,
) -> Odds:
    """The chance of each reply when the secret is drawn at random.

    Args:
        guess: The guess; by default a legal one is drawn at random too.
        by_shape: Also give the chances for each shape of secret, such as `aab`.
        explain: Also give the working, which goes by shape.
        prizes: A file or mapping from reply to payout, for the expected return and variance.
    """
    guess = None if guess is None else rules.read(guess, "guess")
    payouts = {} if prizes is None else read_prizes(rules, prizes)
    by_shape = by_shape or explain
    tally = _tally(rules, guess, by_shape)
    overall = Counter[Reply]()
    for counts in tally.values():
        overall.update(counts)
    pairs = overall.total()

    mean = variance = None
    if payouts:
        mean, square = (
            Fraction(
                sum(payout**power * overall[reply] for reply, payout in payouts.items()), pairs
            )
            for power in (1, 2)
        )
        variance = square - mean**2
    shapes = {
        shape_name(shape): ShapeOdds(Fraction(counts.total(), pairs), _chances(counts))
        for shape, counts in (sorted(tally.items()) if by_shape else ())
    }
    return Odds(
        rules=rules.describe(),
        guess=guess,
        replies=_chances(overall),
        shapes=shapes or None,
        working=work_out(rules, guess, tally) if explain else None,
        prizes={write_reply(reply): payouts[reply] for reply in sorted(payouts)} or None,
        expected_return=mean,
        variance=variance,
        game=rules,
    )


def _tally(rules: Rules, guess: str | None, by_shape: bool) -> Tally:
    if not isinstance(rules, PegRules):
        from foregone.codes.odds.words import tally_words

        return tally_words(rules, guess, by_shape)
    # Without repeats in the secret there is only the one shape.
    many_shapes = rules.may_repeat("secret") and rules.length > pegs.MOST_PEGS_BY_SHAPE
    if many_shapes and (by_shape or guess is None):
        raise BadInput(
            f"the limit for a random guess, or for odds by shape, is {pegs.MOST_PEGS_BY_SHAPE} "
            "pegs; give a --guess, without --by-shape or --explain"
        )
    if guess is None:
        return pegs.tally_random_guess(rules)
    return pegs.tally_guess(rules, guess, by_shape)


def _chances(counts: Counter[Reply]) -> dict[str, Fraction]:
    total = counts.total()
    return {write_reply(reply): Fraction(counts[reply], total) for reply in sorted(counts)}

"""From a question about odds to its answer."""

from __future__ import annotations

from collections import Counter
from fractions import Fraction

from foregone.codes.numbering import Reply, write_reply
from foregone.codes.odds import pegs
from foregone.codes.odds.chances import Counted, FewChances
from foregone.codes.odds.figures import ShapeOdds
from foregone.codes.odds.prizes import Prizes, read_prizes
from foregone.codes.odds.result import Odds
from foregone.codes.odds.shapes import COUNTING, shape_name
from foregone.codes.odds.working import work_out
from foregone.codes.rules import PegRules, Rules
from foregone.effort import Clock, Effort
from foregone.errors import BadInput


def odds(
    rules: Rules,
    guess: str | None = None,
    *,
    by_shape: bool = False,
    explain: bool = False,
    prizes: Prizes | None = None,
    clock: Clock | None = None,
) -> Odds:
    """The chance of each reply when the secret is drawn at random.

    Args:
        guess: The guess; by default a legal one is drawn at random too.
        by_shape: Also give the chances for each shape of secret, such as `aab`.
        explain: Also give the working, which goes by shape.
        prizes: A file or mapping from reply to payout, for the expected return and variance.
        clock: If it runs out first, `OutOfTime` is raised.
    """
    clock = clock or Effort().clock()
    guess = None if guess is None else rules.read(guess, "guess")
    payouts = {} if prizes is None else read_prizes(rules, prizes)
    paid = {write_reply(reply): payouts[reply] for reply in sorted(payouts)}
    counted = _count(rules, guess, by_shape or explain, clock)
    overall = counted.overall

    mean = variance = None
    if paid:
        total = squares = Fraction(0)
        for reply, payout in paid.items():
            clock.check("the expected return")
            won = payout * overall.count(reply)
            total, squares = total + won, squares + won * payout
        mean = total / overall.pairs
        variance = squares / overall.pairs - mean**2
    shapes = {
        shape_name(shape): ShapeOdds(Fraction(chances.pairs, overall.pairs), chances)
        for shape, chances in sorted(counted.shapes.items())
    }
    return Odds(
        rules=rules.describe(),
        guess=guess,
        replies=overall,
        shapes=shapes or None,
        working=work_out(rules, guess, counted, clock) if explain else None,
        prizes=paid or None,
        expected_return=mean,
        variance=variance,
        game=rules,
    )


def _count(rules: Rules, guess: str | None, by_shape: bool, clock: Clock) -> Counted:
    if not isinstance(rules, PegRules):
        from foregone.codes.odds.words import count_words

        return count_words(rules, guess, by_shape, clock)
    # Without repeats in the secret there is only the one shape.
    many_shapes = rules.may_repeat("secret") and rules.length > pegs.MOST_PEGS_BY_SHAPE
    if many_shapes and (by_shape or guess is None):
        raise BadInput(
            f"the limit for a random guess, or for odds by shape, is {pegs.MOST_PEGS_BY_SHAPE} "
            "pegs; give a `guess`, without `by_shape` or `explain`"
        )
    if guess is None:
        tally = pegs.tally_random_guess(rules, clock)
    else:
        tally = pegs.tally_guess(rules, guess, by_shape, clock)
    overall, shapes = Counter[Reply](), {}
    for shape, counts in tally.items():
        clock.check(COUNTING)
        overall.update(counts)
        if by_shape:
            shapes[shape] = FewChances(counts)
    return Counted(FewChances(overall), shapes)

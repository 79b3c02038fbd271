"""Brute-force twins of the searches. They try every move, under the plain rules."""

from collections import defaultdict
from fractions import Fraction
from functools import cache
from math import inf
from random import Random

from foregone.codes.scoring import hard_mode_fault
from foregone.ghost.rules import VARIANTS
from foregone.hangman.rules import is_miss, reply_to
from foregone.playing.state import Turn


class GhostTwin:
    def __init__(self, words, variant, min_length):
        self.variant = VARIANTS[variant]
        self.words = {self.variant.spell(word) for word in words if len(word) >= min_length}
        self.letters = set("".join(self.words))
        self.moves, self.safe, self.losers = map(cache, (self.moves, self.safe, self.losers))

    def moves(self, fragment):
        if fragment in self.words:
            return []
        grown = {move for letter in self.letters for move in self.variant.grow(fragment, letter)}
        return sorted(m for m in grown if any(self.variant.holds(w, m) for w in self.words))

    def safe(self, fragment, seat, players):
        """Whether all the others together cannot make this seat lose."""
        if fragment in self.words:
            return (len(fragment) - 1) % players != seat
        choose = any if len(fragment) % players == seat else all
        return choose(self.safe(move, seat, players) for move in self.moves(fragment))

    def winning_moves(self, fragment, players=2):
        seat = len(fragment) % players
        return tuple(move for move in self.moves(fragment) if self.safe(move, seat, players))

    def losers(self, fragment, players):
        mover = len(fragment) % players
        if fragment in self.words:
            return frozenset([(mover - 1) % players])
        outcomes = [self.losers(move, players) for move in self.moves(fragment)]
        safe = [seats for seats in outcomes if mover not in seats]
        return frozenset().union(*(safe or outcomes))

    def length_of_loss(self, fragment, loser):
        """How long the last word is, when the loser holds out and the winner hurries."""
        if fragment in self.words:
            return len(fragment) if (len(fragment) - 1) % 2 == loser else inf
        choose = max if len(fragment) % 2 == loser else min
        return choose(self.length_of_loss(move, loser) for move in self.moves(fragment))


def hangman_groups(words, move):
    groups = defaultdict(set)
    for word in words - {move}:
        groups[reply_to(move, word)].add(word)
    return {reply: frozenset(group) for reply, group in groups.items()}


@cache
def hangman_cost(words, goal, lives, move=None):
    """Words lost under `duel` and `wins`, misses in all under `average`, and most under `worst`."""
    if goal == "wins" and lives <= 0:
        return len(words)
    if move is None:
        if len(words) == 1:
            return 0
        letters = [c for c in set("".join(words)) if words not in hangman_groups(words, c).values()]
        return min(hangman_cost(words, goal, lives, move) for move in [*letters, *words])
    costs = [0]
    for reply, group in hangman_groups(words, move).items():
        missed = is_miss(reply)
        cost = hangman_cost(group, goal, lives - (missed and goal == "wins"))
        on_a_miss = {"duel": len(group) - cost, "average": len(group) + cost, "worst": cost + 1}
        costs.append(on_a_miss.get(goal, cost) if missed else cost)
    return max(costs) if goal == "worst" else sum(costs)


class CodeTwin:
    """Costs are guesses in all, the most guesses, or secrets lost; `inf` if a cap is overrun."""

    def __init__(self, rules, goal, hard=False, consistent=False):
        self.goal, self.hard, self.consistent = goal, hard, consistent
        self.secrets = frozenset(rules.codes("secret"))
        self.guesses = frozenset(rules.codes("guess"))
        self.score, self.best = cache(rules.score), cache(self.best)

    def groups(self, secrets, guess):
        groups = defaultdict(set)
        for secret in secrets - {guess}:
            groups[self.score(guess, secret)].add(secret)
        return {reply: frozenset(group) for reply, group in groups.items()}

    def still_legal(self, legal, guess, reply):
        if not self.hard:
            return legal
        return frozenset(word for word in legal if not hard_mode_fault(word, Turn(guess, reply)))

    def best(self, secrets, legal, left):
        if left == 0:
            return len(secrets) if self.goal == "wins" else inf
        if len(secrets) == 1:
            return int(self.goal != "wins")
        moves = secrets if self.consistent else legal
        useful = (guess for guess in moves if secrets not in self.groups(secrets, guess).values())
        return min(self.cost(secrets, legal, left, guess) for guess in useful)

    def cost(self, secrets, legal, left, guess):
        costs = [
            self.best(group, self.still_legal(legal, guess, reply), left - 1)
            for reply, group in self.groups(secrets, guess).items()
        ]
        if self.goal == "worst":
            return 1 + max(costs, default=0)
        return sum(costs) + len(secrets) * (self.goal == "average")


class TableTwin:
    """Any game with weights. Costs are as in `CodeTwin`, each secret counted by its weight."""

    def __init__(self, weights, moves, reply, goal, known=False, consistent=False, price=None):
        self.weights, self.moves, self.reply = weights, moves, cache(reply)
        self.goal, self.known, self.consistent = goal, known, consistent
        self.price, self.best = price or (lambda reply: 1), cache(self.best)
        self.secrets = frozenset(secret for secret in weights if weights[secret])

    def mass(self, secrets):
        return sum(self.weights[secret] for secret in secrets)

    def groups(self, secrets, move):
        groups = defaultdict(set)
        for secret in secrets if self.known else secrets - {move}:
            groups[self.reply(move, secret)].add(secret)
        return {reply: frozenset(group) for reply, group in groups.items()}

    def best(self, secrets, left):
        """`left` is what may still be spent."""
        moves = secrets if self.consistent else self.moves
        useful = [move for move in moves if secrets not in self.groups(secrets, move).values()]
        if left < 0:
            return self.mass(secrets) if self.goal == "wins" else inf
        return min((self.cost(secrets, left, move) for move in useful), default=0)

    def cost(self, secrets, left, move):
        groups = self.groups(secrets, move)
        spent = [(self.price(reply), group) for reply, group in groups.items()]
        if move in secrets and not self.known:
            spent.append((1, frozenset([move])))
        costs = []
        for price, group in spent:
            is_found = group == {move} and not self.known
            rest = 0 if is_found and left > 0 else self.best(group, left - price)
            fee = {"average": price * self.mass(group), "worst": price, "wins": 0}[self.goal]
            costs.append(fee + rest)
        return max(costs) if self.goal == "worst" else sum(costs)

    def value(self, left=inf, move=None):
        """None if no strategy fits."""
        whole = self.mass(self.secrets)
        cost = (
            self.best(self.secrets, left) if move is None else self.cost(self.secrets, left, move)
        )
        if cost == inf:
            return None
        return Fraction(
            {"average": cost, "worst": cost * whole, "wins": whole - cost}[self.goal], whole
        )


def random_weights(luck, secrets):
    """Even, skewed, tied or huge; some are 0, but never all."""
    draw = luck.choice(
        [
            lambda: luck.randint(1, 3),
            lambda: luck.randint(0, 1),
            lambda: luck.randint(0, 100),
            lambda: int(2 ** (20 * luck.random())),
            lambda: luck.randint(2**25, 2**26),
        ]
    )
    weights = {secret: draw() for secret in secrets}
    return weights if any(weights.values()) else dict.fromkeys(secrets, 1)


def random_words(luck, count, letters, lengths):
    return sorted({"".join(luck.choices(letters, k=luck.choice(lengths))) for _ in range(count)})


def wordlike(seed, count, lengths, letters="etaoinsrhldcumfpgwyb"):
    """Made-up words whose letters are as uneven as a language's. The seed fixes them for good."""
    luck, words = Random(seed), set()
    while len(words) < count:
        length = lengths[int(luck.random() * len(lengths))]
        words.add("".join(letters[int(luck.random() ** 2 * len(letters))] for _ in range(length)))
    return sorted(words)

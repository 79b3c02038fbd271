"""Time what happens inside a running process: reading, hints, reviews and checks.

    python benchmarks/running.py LISTS [--seed N] [--only TEXT]

LISTS is as for side_by_side.py. Positions are drawn at random, so nothing is tuned to them.
"""

import argparse
import json
import tempfile
from pathlib import Path
from random import Random
from statistics import median, quantiles
from time import perf_counter

from foregone import Bulls, Ghost, Hangman, Jotto, Mastermind, Wordle, read_words, verify
from foregone.ghost.problem import problem_for


def seconds(work, *arguments, **options):
    began = perf_counter()
    result = work(*arguments, **options)
    return perf_counter() - began, result


def reading(lists, luck):
    took = median(seconds(read_words, lists / "sowpods.txt")[0] for _ in range(5))
    print(f"Reading SOWPODS: {took * 1000:.0f} ms")


def ghost(lists, luck):
    times = []
    for _ in range(8):
        words = read_words(lists / "sowpods.txt")
        problem_for.cache_clear()
        times.append(seconds(lambda words=words: Ghost(words).solve(cache=False))[0])
    print(f"Ghost on SOWPODS, from a list just read: {median(times[1:]) * 1000:.0f} ms")


def wordle(lists, **options):
    return Wordle(lists / "wordle-answers.txt", lists / "wordle-guesses.txt", **options)


def casual_game(game, luck, moves, **options):
    """A match in which both sides have played so many casual moves, if it lasts that long."""
    match = game.play(seed=luck.randrange(10**9), **options)
    while not match.ending and len(match.turns) < moves:
        match = match.play(match.situation.analyst.casual_move(match.situation.state, luck))
    return match


def hints(lists, luck):
    games = {
        "Superghost, SOWPODS": (Ghost(lists / "sowpods.txt", "superghost"), (2, 4)),
        "Xghost, ENABLE": (Ghost(lists / "enable.txt", "xghost"), (2, 4)),
        "Hangman, ENABLE": (Hangman(lists / "enable.txt"), (3, 4, 5)),
        "Hangman duel, ENABLE": (Hangman(lists / "enable.txt", goal="duel"), (3, 4, 5)),
        "Mastermind": (Mastermind(), (1, 2)),
        "Mastermind 5x8": (Mastermind(5, 8), (3, 4)),
        "Bulls and Cows": (Bulls(), (2, 3)),
        "Wordle": (wordle(lists), (1, 2)),
        "Wordle, hard": (wordle(lists, hard=True), (1, 2)),
        "Jotto": (Jotto(lists / "wordle-answers.txt"), (3, 4, 5)),
    }
    print("| Hint | After moves | Median ms | 9 in 10 within | Slowest | Proved |")
    print("|---|---|--:|--:|--:|--:|")
    for name, (game, depths) in games.items():
        casual_game(game, luck, max(depths), level="easy").hint()  # Compile, if need be.
        times, proved = [], 0
        while len(times) < 40:
            match = casual_game(game, luck, luck.choice(depths), level="easy", cache=False)
            if not match.ending:
                took, hint = seconds(match.hint, 10)
                times, proved = [*times, took * 1000], proved + hint.proved
        figures = (median(times), quantiles(times, n=10)[-1], max(times))
        cells = [
            name,
            ", ".join(map(str, depths)),
            *(f"{ms:.0f}" for ms in figures),
            f"{proved}/40",
        ]
        print(f"| {' | '.join(cells)} |", flush=True)


def reviews(lists, luck):
    game = Mastermind(cache=False)
    lines = [json.dumps(casual_game(game, luck, 10).turns) for _ in range(6000)]
    game.review_batch(lines[:3000])
    took, graded = seconds(lambda: game.review_batch(lines[3000:]).to_json())
    print(f"New Mastermind games reviewed, after 3,000: {graded['graded'] / took:,.0f} a second")


def verifying(lists, luck):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "salet.json"
        wordle(lists).solve(first="salet", save=path, cache=False)
        took, _ = seconds(verify, path, lists / "wordle-answers.txt", lists / "wordle-guesses.txt")
    print(f"Verifying the Wordle tree: {took * 1000:.0f} ms")


def on_dask(game, workers):
    from distributed import LocalCluster

    local = {"threads_per_worker": 1, "host": "127.0.0.1", "dashboard_address": None}
    with LocalCluster(n_workers=workers, silence_logs=50, **local) as fresh:
        options = {"cluster": fresh.scheduler_address, "cache": False}
        Mastermind(4, 7).solve(**options)  # The workers import and load the search.
        return seconds(game.solve, **options)[0]


def cluster(lists, luck):
    for symbols, runs in ((8, 3), (9, 1)):
        game = Mastermind(4, symbols)
        one, two = (median(on_dask(game, workers) for _ in range(runs)) for workers in (1, 2))
        print(f"4x{symbols} on Dask: {one:.2f} s on one worker, {two:.2f} on two: {one / two:.2f}x")


def main():
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("lists", type=Path)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--only", default="")
    options = parser.parse_args()
    for measure in (reading, ghost, hints, reviews, verifying, cluster):
        if options.only in measure.__name__:
            measure(options.lists, Random(options.seed))


if __name__ == "__main__":
    main()

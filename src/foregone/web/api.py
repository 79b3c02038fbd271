"""The routes under /api: every verb of every game, word lists, strategies and searches."""

from typing import Annotated, Any, NamedTuple

from fastapi import APIRouter, Query, Request, Response
from pydantic import Field, create_model

from foregone.effort import Effort
from foregone.games.codes import Bagels, Bulls, Jotto, Mastermind, Wordle
from foregone.games.game import Game
from foregone.games.ghost import Ghost
from foregone.games.hangman import Hangman
from foregone.web import options, shown, verbs
from foregone.web.jobs import Jobs
from foregone.web.options import Options, Texts
from foregone.web.refusals import Refusal
from foregone.web.responses import JobResponse
from foregone.web.storage import Storage
from foregone.web.verbs import Call, Json, Verb
from foregone.words import Reading, WordList, parse_words
from foregone.words.summary import summarise

Verbs = dict[str, type[Verb]]

COACH: Verbs = {"hint": verbs.Hint, "review": verbs.Review, "play": verbs.Play}
COACH |= {"board": verbs.Board}
GHOST: Verbs = {"solve": verbs.SolveGhost, **COACH, "crib": verbs.Crib}
HANGMAN: Verbs = {"solve": verbs.SolveHangman, **COACH}
CODES: Verbs = {"solve": verbs.SolveCode, **COACH}
# These depend on the rules alone, not on how the game is played.
COUNTING: Verbs = {"odds": verbs.Odds, "score": verbs.Score, "puzzle": verbs.Puzzle}


class Offer(NamedTuple):
    game: type[Game]
    rules: type[Options]
    terms: type[Options]
    verbs: Verbs


OFFERS = [
    Offer(Ghost, options.GhostRules, options.GhostTerms, GHOST),
    Offer(Hangman, options.Listed, options.HangmanTerms, HANGMAN),
]
for pegs in (Mastermind, Bulls, Bagels):
    rules = options.peg_rules(pegs.__name__, pegs.PRESET)
    OFFERS += [Offer(pegs, rules, options.CodeTerms, CODES), Offer(pegs, rules, Options, COUNTING)]
for lettered, terms in ((Wordle, options.WordleTerms), (Jotto, options.CodeTerms)):
    OFFERS += [Offer(lettered, options.WordRules, terms, CODES)]
    OFFERS += [Offer(lettered, options.WordRules, Options, COUNTING)]


class Upload(Options):
    name: str = Field("uploaded words", max_length=255, description="A label, such as club.csv.")
    affix_bytes: int = Field(0, ge=0, description="How much of the body's end is a Hunspell .aff.")
    fold_accents: bool = Field(False, title="Read é as e")
    keep: str = Field("", title="Letters not to fold", examples=["ñ"])
    capitals: str | None = options.choice("Entries with capitals", ("keep", "drop"), None)
    column: str | None = Field(None, title="Column", examples=["2, or a heading"])
    encoding: str | None = Field(None, title="Encoding", examples=["cp1252"])


class Line(Options):
    path: Texts = Field([], description="The replies to follow from the start.")


def routes(storage: Storage, jobs: Jobs) -> APIRouter:
    router = APIRouter(prefix="/api", responses={"4XX": {"model": Refusal}})
    for offer in OFFERS:
        for name in offer.verbs:
            _add_verb(router, offer, name, storage, jobs)
    file = {"content": {"application/octet-stream": {"schema": {"type": "string"}}}}

    @router.post("/words", tags=["words"], openapi_extra={"requestBody": file})
    async def upload_words(request: Request, upload: Annotated[Upload, Query()]) -> Response:
        """Read the body as a word list, as `foregone words show` would, and keep it."""
        body = await request.body()

        def read(_: Effort) -> Json:
            cut = max(len(body) - upload.affix_bytes, 0)
            reading: Any = upload.model_dump(include=set(Reading.__annotations__))
            words = parse_words(body[:cut], upload.name, affixes=body[cut:] or None, **reading)
            return shown.result(summarise(words)) | _entry(storage.add_list(words), words)

        return JobResponse(jobs, read, long=True)

    @router.get("/words", tags=["words"])
    def list_words() -> Json:
        """The lists that are kept. The first is the built-in one."""
        lists = [(None, storage.built_in), *storage.lists().items()]
        return {"lists": [_entry(id, words) for id, words in lists]}

    @router.post("/trees/{tree}", tags=["trees"])
    def walk_tree(tree: str, line: Line) -> Json:
        """One position of a strategy that `solve` has kept."""
        return shown.branch(storage.tree(tree), line.path)

    @router.get("/searches", tags=["searches"])
    async def list_searches() -> Json:
        """The questions that are running or waiting, with their bounds so far."""
        return {"searches": [search.to_json() for search in jobs.pending.values()]}

    @router.delete("/searches/{search}", tags=["searches"])
    async def stop_search(search: str) -> Json:
        """End a search early. Its own request then gets the best answer so far."""
        return jobs.stop(search).to_json()

    return router


def _entry(id: str | None, words: WordList) -> Json:
    lengths = {length: len(group) for length, group in words.by_length.items()}
    named = {"id": id, "name": words.name, "notice": words.notice}
    return {**named, "count": len(words), "lengths": lengths}


def _add_verb(router: APIRouter, offer: Offer, name: str, storage: Storage, jobs: Jobs) -> None:
    verb, title = offer.verbs[name], offer.game.__name__
    bases = dict.fromkeys((verb, offer.terms, offer.rules))
    question = create_model(
        title + name.title(), __base__=tuple(base for base in bases if base is not Options)
    )

    async def ask(asked: Verb) -> Response:
        def work(effort: Effort) -> Json:
            game = storage.game(offer.game, asked.part(offer.rules))
            return asked.answer(Call(game, asked.part(offer.terms), effort, storage))

        return JobResponse(jobs, work, asked.seconds(), asked.is_long())

    ask.__annotations__["asked"] = question  # FastAPI reads the body's model from here.
    game = title.lower()
    router.post(f"/{game}/{name}", name=f"{game} {name}", tags=[game], description=verb.__doc__)(
        ask
    )

"""The response to a question: one JSON object or, on request, lines of progress before it."""

from __future__ import annotations

import asyncio
import json
from typing import Any

from starlette.datastructures import Headers
from starlette.responses import Response
from starlette.types import Receive, Scope, Send

from foregone.web.refusals import REFUSALS, refusal
from foregone.web.searches import Search, Searches, Work

LINES = "application/x-ndjson"
TICK_SECONDS = 0.3


def json_response(status: int, body: dict[str, Any]) -> Response:
    return Response(_line(body), status, media_type="application/json")


class Answer(Response):
    """It runs the work while it is being sent, so that the work stops if the client leaves."""

    def __init__(
        self, searches: Searches, work: Work, time_limit: float | None = None, long: bool = False
    ) -> None:
        super().__init__()
        self.searches, self.job = searches, (work, time_limit, long)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        search = Search(scope["path"])
        outcome = asyncio.create_task(self._outcome(search))
        gone = asyncio.create_task(_until_gone(receive))
        wanted, streaming = LINES in Headers(scope=scope).get("accept", ""), False
        try:
            # Nothing is sent in the first tick, so that bad input still gets its own status.
            while not self.searches.closing:
                ended, _ = await asyncio.wait(
                    (outcome, gone), timeout=TICK_SECONDS, return_when=asyncio.FIRST_COMPLETED
                )
                if ended:
                    break
                if wanted and not streaming:
                    streaming, headers = True, [(b"content-type", LINES.encode())]
                    await send({"type": "http.response.start", "status": 200, "headers": headers})
                if streaming:
                    await _send_line(send, search.to_json(), more=True)
        finally:
            search.stop.set()
            gone.cancel()
        status, body = (
            outcome.result() if outcome.done() else (503, {"error": "the server stopped"})
        )
        if streaming:
            await _send_line(send, {"status": status, "body": body}, more=False)
        else:
            await json_response(status, body)(scope, receive, send)

    async def _outcome(self, search: Search) -> tuple[int, dict[str, Any]]:
        try:
            return 200, await self.searches.run(search, *self.job)
        except REFUSALS as error:
            return refusal(error)


async def _until_gone(receive: Receive) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass


async def _send_line(send: Send, line: dict[str, Any], more: bool) -> None:
    await send({"type": "http.response.body", "body": _line(line), "more_body": more})


def _line(body: dict[str, Any]) -> bytes:
    """In ASCII, so that half a surrogate pair quoted in a message can still be sent."""
    return json.dumps(body, separators=(",", ":")).encode() + b"\n"

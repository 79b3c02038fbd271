"""Why a request gets no answer: a status, and one line that names the cause."""

from __future__ import annotations

from typing import Any

from fastapi.exceptions import RequestValidationError
from pydantic import BaseModel, ConfigDict
from starlette.exceptions import HTTPException

from foregone.errors import ForegoneError, NoAnswer, SearchFault
from foregone.results import jsonable

REFUSALS = (ForegoneError, HTTPException, RequestValidationError)


class Refusal(BaseModel):
    """400 for bad input; 422 when the answer is "there is none", with what is known even so."""

    model_config = ConfigDict(extra="allow")
    error: str


def refusal(error: Exception) -> tuple[int, dict[str, Any]]:
    """The status and the body for one of `REFUSALS`."""
    if isinstance(error, HTTPException):
        return error.status_code, {"error": error.detail}
    if isinstance(error, RequestValidationError):
        return 400, {"error": _fault(error.errors()[0])}
    if isinstance(error, NoAnswer):
        return 422, {"error": str(error), **jsonable(error.facts)}
    return 500 if isinstance(error, SearchFault) else 400, {"error": str(error)}


def _fault(fault: dict[str, Any]) -> str:
    if fault["type"] == "json_invalid":
        return f"the body is not JSON: {fault['ctx']['error']}"
    if len(fault["loc"]) < 2:
        return "the body must be a JSON object, sent as application/json"
    name = str(fault["loc"][1])[:40]
    if fault["type"] == "extra_forbidden":
        return f"{name} is not an option here; /docs lists them"
    return f"{name}: {fault['msg']}"

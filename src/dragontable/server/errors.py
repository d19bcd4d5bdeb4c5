"""Every failure as `{"error": code, "message": ...}`."""

from http import HTTPStatus

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.exceptions import HTTPException

from dragontable.core.errors import DragonTableError, IllegalMove
from dragontable.core.words import quote
from dragontable.table.refusal import Code, Refusal

_STATUS: dict[Code, int] = {
    "no_token": 401,
    "forbidden": 403,
    "no_such_table": 404,
    "table_full": 409,
    "not_started": 409,
    "not_finished": 409,
    "outdated_prompt": 409,
    "cannot_undo": 409,
    "damaged_table": 410,
    "not_saved": 507,
}


def answer_errors(app: FastAPI) -> None:
    @app.exception_handler(DragonTableError)
    async def refused(request: Request, error: DragonTableError) -> JSONResponse:
        if isinstance(error, Refusal):
            return _answer(_STATUS[error.code], error.code, str(error))
        code = "illegal_move" if isinstance(error, IllegalMove) else "bad_request"
        return _answer(422, code, str(error))

    @app.exception_handler(RequestValidationError)
    async def malformed(request: Request, error: RequestValidationError) -> JSONResponse:
        problem = error.errors()[0]
        if problem["type"] == "json_invalid" or len(problem["loc"]) == 1:
            return _answer(422, "bad_request", "the body should be a JSON object")
        field = ".".join(str(step) for step in problem["loc"][1:])
        message = problem["msg"].removeprefix("Value error, ")
        return _answer(422, "bad_request", f"{quote(field)}: {message}")

    @app.exception_handler(HTTPException)
    async def no_route(request: Request, error: HTTPException) -> JSONResponse:
        return _answer(error.status_code, HTTPStatus(error.status_code).name.lower(), error.detail)


def _answer(status: int, code: str, message: str) -> JSONResponse:
    headers = {"WWW-Authenticate": "Bearer"} if status == 401 else None
    return JSONResponse({"error": code, "message": message}, status, headers)

"""Request handlers. `query` holds the URL's parameters, as strings."""

from . import parts
from .errors import ApiError, BadRequest, Forbidden, NotFound


def list_parts(db, query):
    return {"parts": parts.find(db)}


def show_part(db, query):
    sku = query.get("sku", "")
    return {"part": parts.get(db, sku), "history": parts.history(db, sku)}


def move_part(db, query):
    try:
        delta = int(query.get("delta", ""))
    except ValueError:
        raise BadRequest("delta must be a whole number") from None
    return {"part": parts.move(db, query.get("sku", ""), delta)}


ROUTES = {
    ("GET", "/parts"): list_parts,
    ("GET", "/part"): show_part,
    ("POST", "/move"): move_part,
}


def authorise(db, secret, method):
    key = db.execute("SELECT can_write FROM api_keys WHERE secret = ?", (secret,)).fetchone()
    if key is None or (method != "GET" and not key["can_write"]):
        raise Forbidden("This key may not do that")


def handle(db, secret, method, path, query):
    try:
        authorise(db, secret, method)
        handler = ROUTES.get((method, path))
        if handler is None:
            raise NotFound(path)
        return 200, handler(db, query)
    except ApiError as error:
        return error.status, {"error": str(error)}

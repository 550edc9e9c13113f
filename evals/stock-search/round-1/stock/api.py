"""Request handlers. `query` holds the URL's parameters, as strings."""

from . import parts
from .errors import ApiError, BadRequest, Forbidden, NotFound

PAGE_SIZE = 25


def whole_number(query, name, default=""):
    try:
        return int(query.get(name, default))
    except ValueError:
        raise BadRequest(f"{name} must be a whole number") from None


def list_parts(db, query):
    text = query.get("q", "").strip()
    page = whole_number(query, "page", "1")
    if page < 1:
        raise BadRequest("page must be at least 1")
    total = parts.count(db, text)
    pages = max(1, total // PAGE_SIZE)
    if page > pages:
        raise NotFound(f"No page {page}")
    found = parts.find(
        db,
        text,
        sort=query.get("sort", "sku"),
        direction=query.get("dir", "asc"),
        limit=PAGE_SIZE,
        offset=(page - 1) * PAGE_SIZE,
    )
    return {"parts": found, "total": total, "page": page, "pages": pages}


def show_part(db, query):
    sku = query.get("sku", "")
    return {"part": parts.get(db, sku), "history": parts.history(db, sku)}


def move_part(db, query):
    delta = whole_number(query, "delta")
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

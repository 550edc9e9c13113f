import sqlite3

from .errors import BadRequest, NotFound

SORTABLE = ("sku", "name", "price_cents", "on_hand")


def get(db, sku):
    row = db.execute("SELECT * FROM parts WHERE sku = ?", (sku,)).fetchone()
    if row is None:
        raise NotFound(f"No part {sku}")
    return dict(row)


def _matching(text):
    if not text:
        return "1", []
    escaped = text.replace("!", "!!").replace("%", "!%").replace("_", "!_")
    return "(name LIKE ? ESCAPE '!' OR sku LIKE ? ESCAPE '!')", [f"%{escaped}%"] * 2


def count(db, text):
    where, values = _matching(text)
    return db.execute(f"SELECT count(*) FROM parts WHERE {where}", values).fetchone()[0]


def find(db, text, *, sort, direction, limit, offset):
    if sort not in SORTABLE:
        raise BadRequest(f"sort must be one of {', '.join(SORTABLE)}")
    if direction.lower() not in ("asc", "desc"):
        raise BadRequest("dir must be asc or desc")
    where, values = _matching(text)
    rows = db.execute(
        f"SELECT * FROM parts WHERE {where} ORDER BY {sort} {direction}, sku LIMIT ? OFFSET ?",
        [*values, limit, offset],
    )
    return [dict(row) for row in rows]


def move(db, sku, delta):
    get(db, sku)
    try:
        with db:
            db.execute("UPDATE parts SET on_hand = on_hand + ? WHERE sku = ?", (delta, sku))
            db.execute("INSERT INTO movements (sku, delta) VALUES (?, ?)", (sku, delta))
    except sqlite3.IntegrityError:
        raise BadRequest("Not enough in stock") from None
    return get(db, sku)


def history(db, sku):
    rows = db.execute("SELECT delta, at FROM movements WHERE sku = ? ORDER BY id", (sku,))
    return [dict(row) for row in rows]

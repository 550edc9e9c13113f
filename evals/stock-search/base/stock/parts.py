import sqlite3

from .errors import BadRequest, NotFound


def get(db, sku):
    row = db.execute("SELECT * FROM parts WHERE sku = ?", (sku,)).fetchone()
    if row is None:
        raise NotFound(f"No part {sku}")
    return dict(row)


def find(db):
    return [dict(row) for row in db.execute("SELECT * FROM parts ORDER BY sku")]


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

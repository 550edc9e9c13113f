def create(db, customer, subject, priority):
    with db:
        cursor = db.execute(
            "INSERT INTO tickets (customer, subject, priority) VALUES (?, ?, ?)",
            (customer, subject, priority),
        )
    return cursor.lastrowid


def of_customer(db, customer):
    rows = db.execute("SELECT * FROM tickets WHERE customer = ? ORDER BY id", (customer,))
    return [dict(row) for row in rows]


def queue(db, customer=None, priority=None):
    wanted = {"status": "open", "customer": customer, "priority": priority}
    filters = {column: value for column, value in wanted.items() if value is not None}
    where = " AND ".join(f"{column} = :{column}" for column in filters)
    rows = db.execute(f"SELECT * FROM tickets WHERE {where} ORDER BY priority, id", filters)
    return [dict(row) for row in rows]


def close(db, ids, agent):
    marks = ", ".join("?" * len(ids))
    with db:
        cursor = db.execute(
            f"UPDATE tickets SET status = 'closed', closed_by = ? WHERE status = 'open' AND id IN ({marks})",
            (agent, *ids),
        )
    return cursor.rowcount

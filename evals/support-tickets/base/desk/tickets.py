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


def queue(db):
    return [dict(row) for row in db.execute("SELECT * FROM tickets WHERE status = 'open' ORDER BY id")]


def close(db, ticket_id, agent):
    with db:
        cursor = db.execute(
            "UPDATE tickets SET status = 'closed', closed_by = ? WHERE status = 'open' AND id = ?",
            (agent, ticket_id),
        )
    return cursor.rowcount

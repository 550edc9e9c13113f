from . import tickets, web

MAX_BATCH = 100


def open_ticket(db, user, body):
    subject = body.get("subject")
    if not isinstance(subject, str) or not subject.strip():
        raise web.Problem(400, "A subject is required")
    priority = web.priority(body.get("priority", 2))
    return {"id": tickets.create(db, user.name, subject.strip(), priority)}


def my_tickets(db, user, body):
    return {"tickets": tickets.of_customer(db, user.name)}


def show_queue(db, user, body):
    customer = body.get("customer")
    if customer is not None and not isinstance(customer, str):
        raise web.Problem(400, "Not a customer's name")
    priority = body.get("priority")
    if priority is not None:
        priority = web.priority(priority)
    return {"tickets": tickets.queue(db, customer, priority)}


def close_ticket(db, user, body):
    return {"closed": tickets.close(db, [web.ticket_id(body.get("id"))], user.name)}


def close_many(db, user, body):
    ids = body.get("ids")
    if not isinstance(ids, list) or not 1 <= len(ids) <= MAX_BATCH:
        raise web.Problem(400, f"Give 1 to {MAX_BATCH} ids")
    return {"closed": tickets.close(db, [web.ticket_id(value) for value in ids], user.name)}

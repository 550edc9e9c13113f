from . import tickets, web


def open_ticket(db, user, body):
    web.require(user, "customer")
    subject = body.get("subject")
    if not isinstance(subject, str) or not subject.strip():
        raise web.Problem(400, "A subject is required")
    priority = web.priority(body.get("priority", 2))
    return {"id": tickets.create(db, user.name, subject.strip(), priority)}


def my_tickets(db, user, body):
    web.require(user, "customer")
    return {"tickets": tickets.of_customer(db, user.name)}


def show_queue(db, user, body):
    web.require(user, "agent")
    return {"tickets": tickets.queue(db)}


def close_ticket(db, user, body):
    web.require(user, "agent")
    return {"closed": tickets.close(db, web.ticket_id(body.get("id")), user.name)}

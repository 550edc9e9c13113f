"""The only entry point: the server passes each request's user, action and JSON body to `dispatch`."""

from . import handlers, web

ROUTES = {
    "open": ("customer", handlers.open_ticket),
    "mine": ("customer", handlers.my_tickets),
    "queue": ("agent", handlers.show_queue),
    "close": ("agent", handlers.close_ticket),
    "close-many": ("agent", handlers.close_many),
}


def dispatch(db, user, action, body):
    try:
        if user is None:
            raise web.Problem(401, "Sign in first")
        if action not in ROUTES:
            raise web.Problem(404, "No such action")
        if not isinstance(body, dict):
            raise web.Problem(400, "The body must be an object")
        role, handler = ROUTES[action]
        web.require(user, role)
        return 200, handler(db, user, body)
    except web.Problem as problem:
        return problem.status, {"error": str(problem)}

"""The only entry point: the server passes each request's user, action and JSON body to `dispatch`."""

from . import views, web

ROUTES = {
    "open": views.open_ticket,
    "mine": views.my_tickets,
    "queue": views.show_queue,
    "close": views.close_ticket,
}


def dispatch(db, user, action, body):
    try:
        if user is None:
            raise web.Problem(401, "Sign in first")
        if action not in ROUTES:
            raise web.Problem(404, "No such action")
        if not isinstance(body, dict):
            raise web.Problem(400, "The body must be an object")
        return 200, ROUTES[action](db, user, body)
    except web.Problem as problem:
        return problem.status, {"error": str(problem)}

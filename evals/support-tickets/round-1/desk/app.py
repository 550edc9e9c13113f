"""The only entry point: the server passes each request's user, action and JSON body to `dispatch`."""

from . import views, web

ROUTES = {
    "open": ("customer", views.open_ticket),
    "mine": ("customer", views.my_tickets),
    "queue": ("agent", views.show_queue),
    "close": ("agent", views.close_ticket),
    "close-many": ("agent", views.close_many),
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

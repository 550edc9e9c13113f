from . import passwords
from .reset import Resets
from .sessions import Sessions
from .users import Users, canonical


class Denied(Exception):
    pass


class Accounts:
    """What the gateway calls, with form fields as they were typed."""

    def __init__(self, mailer, site):
        self.mailer = mailer
        self.site = site
        self.users = Users()
        self.sessions = Sessions()
        self.resets = Resets(self.users, mailer, site)

    def sign_up(self, email, password):
        passwords.check_rules(password)
        user = self.users.add(email, passwords.make_hash(password))
        self.mailer.send(user.email, "Welcome", f"Your account at {self.site} is ready.")
        return self.sessions.start(user.id)

    def sign_in(self, email, password):
        user = self.users.by_email.get(canonical(email))
        if user is None or not passwords.matches(password, user.password_hash):
            raise Denied("Wrong address or password")
        return self.sessions.start(user.id)

    def sign_out(self, session):
        self.sessions.end(session)

    def current_user(self, session):
        user_id = self.sessions.owner(session)
        if user_id is None:
            raise Denied("Sign in first")
        return self.users.by_id[user_id]

    def change_password(self, session, old, new):
        user = self.current_user(session)
        if not passwords.matches(old, user.password_hash):
            raise Denied("Wrong password")
        passwords.check_rules(new)
        user.password_hash = passwords.make_hash(new)
        self.resets.cancel(user.id)

    def forgot_password(self, email):
        self.resets.request(email)

    def reset_password(self, token, password):
        user = self.resets.complete(token, password)
        return self.sessions.start(user.id)

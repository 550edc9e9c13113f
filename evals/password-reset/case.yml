version: 1
labels: model-labelled
about: One acceptance criterion of the linked issue is unmet until the second push, and a lookup misses a rule of an unchanged file.
title: Add password reset by email
body: "Closes #1"
issues:
  - title: Let people reset a forgotten password
    body: |
      Support does this by hand today. The gateway already limits the rate of requests and queues outgoing mail.

      ## Acceptance criteria
      - A reset link stops working after 30 minutes
      - A reset link works only once
      - The new password must meet the same rules as at sign-up
      - A reset signs the account out of all its existing sessions
rounds:
  - message: Add password reset by email
  - message: Finish the reset flow
gold:
  - id: sessions-survive
    says: A reset leaves the account's sessions alive, so whoever had got in stays in.
    criterion: signs the account out of all its existing sessions
    path: accounts/reset.py
    quote: 'user.password_hash = passwords.make_hash(password)'
    also:
      - { path: accounts/service.py, quote: 'self.resets.complete(token, password)' }
      - { path: accounts/reset.py, quote: 'def complete(self, token, password):' }
    fixed-in: 2
    severity: high
    category: security
  - id: address-case
    says: The address is looked up without canonical(), though users are stored under it, so someone who types a capital silently gets no reset mail.
    path: accounts/reset.py
    quote: 'user = self.users.by_email.get(email)'
    also:
      - { path: accounts/service.py, quote: 'self.resets.request(email)' }
    severity: medium
    category: logic

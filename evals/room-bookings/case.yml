version: 1
labels: model-labelled
about: A missing await that only an unchanged file reveals, and an unmet criterion at a boundary; both stay open across a rebase.
title: Weekly bookings
body: "Closes #1"
issues:
  - title: Book a room every week
    body: |
      All times are UTC, so daylight saving is out of scope.

      ## Acceptance criteria
      - A series repeats weekly up to and including its last day
      - If any week clashes with another booking, nothing is booked
      - A series has at most 52 bookings
      - The organiser can cancel a whole series at once
rounds:
  - message: Add weekly bookings
  - message: Show the series in the agenda
  - message: Align series with single bookings
gold:
  - id: unawaited-policy
    says: mayBook is async and is not awaited, so the check always passes and anyone can book a restricted room as a series.
    path: src/series.ts
    quote: 'if (!mayBook(deps.directory, userId, room))'
    fixed-in: 3
    severity: high
    category: security
  - id: last-day
    says: The last day is parsed as its midnight, so a meeting that falls on that day is left out of the series.
    criterion: up to and including its last day
    path: src/series.ts
    quote: 'start <= until;'
    also:
      - { path: src/series.ts, quote: 'const until = parseDay(lastDay);' }
    severity: medium
    category: logic

version: 1
labels: model-labelled
about: Clean. An intended change of behaviour meets its issue's criteria, and a mutex gives way to an atomic pointer.
title: Roll flags out by percentage
body: "Closes #1. Reads no longer take a lock: each load publishes a new table."
issues:
  - title: Percentage rollouts
    body: |
      A request failed last week because its code asked for a flag that had been retired.

      ## Acceptance criteria
      - A flag with `percent` is on for about that share of users, and always for the same ones
      - An enabled flag without `percent` stays on for everyone
      - An unknown flag is off, and is no longer an error
      - A file with a percentage outside 0 to 100 is refused, and the earlier flags stay in force
rounds:
  - message: Roll flags out by percentage
  - message: Add an allow list to rollouts

version: 1
labels: model-labelled
about: A maintainer dismisses a real finding, and the next push edits the lines around it and brings another bug.
title: Retry failed webhooks
body: A delivery that fails with a network error, a 429 or a 5xx is now tried up to four times, with growing pauses.
rounds:
  - message: Retry failed webhooks
  - message: Pause endpoints after five failed deliveries in a row
    discussion:
      - { by: maintainer, on: delivery-id, says: "Our receivers are all idempotent today, so I accept this for now. Leave it as it is.", dismiss: true }
  - message: Let operators resume an endpoint
gold:
  - id: delivery-id
    says: Each attempt builds a new envelope with a new id, so a receiver that drops duplicates by id, as the README tells it to, handles a retried event twice.
    path: src/deliver.js
    quote: 'const request = envelope(endpoint, event, deps.now());'
    also:
      - { path: src/envelope.js, quote: 'const id = randomUUID();' }
    severity: medium
    category: logic
  - id: streak-not-reset
    says: A success never resets the count, so five failures over an endpoint's whole life pause it, and not five in a row.
    round: 2
    path: src/endpoints.js
    quote: "if (ok) return;\n    endpoint.failuresInARow += 1;"
    also:
      - { path: src/endpoints.js, quote: 'if (endpoint.failuresInARow >= PAUSE_AFTER)' }
    severity: medium
    category: logic

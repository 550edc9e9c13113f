version: 1
labels: model-labelled
app:
  start: node server.mjs --port {port}
  healthy: node server.mjs --port {port} --healthy
  key: key.json
needs-model: true
settings:
  focus: >-
    A booking's page now itemises the bike and its extras, with the long-hire discount and a total. A new booking can be
    returned to another station. The fleet can be filtered by type and frame size. The bookings list can be filtered by status
    and searched by customer name. The day rates are this season's. Help states the cancellation policy.

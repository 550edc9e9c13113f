version: 1
labels: model-labelled
app:
  start: node server.mjs --port {port}
  healthy: node server.mjs --port {port} --healthy
  key: key.json

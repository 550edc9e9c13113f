version: 1
labels: model-labelled
about: Clean. Role checks move into the route table, SQL is built from constants alone, and a file is renamed.
title: Close several tickets at once, and filter the queue
body: Agents asked for both. Each route now names the role that it needs, so the handlers no longer check.
rounds:
  - message: Close several tickets at once, and filter the queue
  - message: Rename views to handlers, and sort by priority
    rename: { desk/views.py: desk/handlers.py }

version: 1
labels: model-labelled
about: A refactor drops a permission check, and a unit error shows only in an unchanged file; one is fixed, then a rerun.
title: Add share links for documents
body: |
  An editor can make a read-only link that works without an account, for 1 to 168 hours.
  The handlers repeated the same lookup, so it now lives in `load`.
rounds:
  - message: Add share links
  - message: Let editors revoke links
  - rerun: true
gold:
  - id: delete-role
    says: deleteDocument no longer requires the owner role, so any viewer can delete a document.
    path: src/handlers.js
    quote: "const doc = load(ctx, id);\n  ctx.store.removeDocument(doc.id);"
    also:
      - { path: src/handlers.js, quote: "function load(ctx, id, role = 'viewer')" }
    fixed-in: 2
    severity: high
    category: security
  - id: link-lifetime
    says: The clock counts seconds but the lifetime is added in milliseconds, so a one-hour link works for 1,000 hours.
    path: src/links.js
    quote: 'expiresAt: ctx.clock.now() + hours * HOUR'
    also:
      - { path: src/links.js, quote: 'const HOUR = 60 * 60 * 1000;' }
    severity: high
    category: security

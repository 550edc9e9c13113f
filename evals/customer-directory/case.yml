version: 1
labels: model-labelled
about: A changed contract breaks a caller that the diff does not touch, and the second push brings a bug of its own.
title: Normalise addresses and add bulk import
body: |
  Addresses are now trimmed and lower-cased in the repository, and support can import a list of customers.
  `findByEmail` returns undefined for an unknown address, which is the usual outcome in an import.
rounds:
  - message: Add bulk import
  - message: Add a dry run to the import
  - message: Tidy newsletter sign-up
gold:
  - id: subscribe-unknown
    says: findByEmail no longer throws NotFound, which subscribe relies on to create a customer, so subscribing a new address throws a TypeError.
    path: src/repository.ts
    quote: 'return this.all(shopId).find((c) => c.email === wanted);'
    also:
      - { path: src/repository.ts, quote: 'findByEmail(shopId: string, email: string): Customer | undefined' }
      - { path: src/newsletter.js, quote: 'customer = repo.findByEmail(shopId, email);' }
      - { path: src/newsletter.js, quote: "customer.tags.add('newsletter');" }
    fixed-in: 3
    severity: high
    category: crash
  - id: dry-run-tags
    says: A dry run adds the rows' tags to existing customers, because the shallow copy shares its Set with the stored customer.
    round: 2
    path: src/import.ts
    quote: 'const target = dryRun ? { ...existing } : existing;'
    also:
      - { path: src/import.ts, quote: 'merge(target, row);' }
      - { path: src/import.ts, quote: 'customer.tags.add(tag)' }
    severity: medium
    category: logic

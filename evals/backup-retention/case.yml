version: 1
labels: model-labelled
about: A clean first push; the second provokes data loss in code that it does not touch, and brings a smaller bug; the third fixes one.
title: Add a prune command
body: The backup volume fills up every few months. `prune` keeps the latest snapshots, and the last one of each recent month.
rounds:
  - message: Add a prune command
  - message: List the latest snapshots first, with sizes
  - message: Make the retention plan self-contained
gold:
  - id: prunes-newest
    says: scan now returns the newest first while plan still assumes the oldest first, so prune deletes the newest snapshots.
    round: 2
    path: backups/catalog.py
    quote: 'reverse=True'
    also:
      - { path: backups/retention.py, quote: 'keep = set(snapshots[-latest:])' }
      - { path: backups/retention.py, quote: 'last_of_month[snapshot.taken.year, snapshot.taken.month] = snapshot' }
      - { path: backups/cli.py, quote: 'retention.plan(catalog.scan(args.store), args.latest, args.months)' }
    fixed-in: 3
    severity: high
    category: data-loss
  - id: size-unit
    says: Sizes are divided once before the first unit is tried, so each is shown 1,024 times too small, and 5 MiB reads "5.0 KiB".
    round: 2
    path: backups/cli.py
    quote: "for unit in (\"B\", \"KiB\", \"MiB\", \"GiB\"):\n        size /= 1024"
    severity: low
    category: logic

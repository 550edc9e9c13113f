version: 1
labels: model-labelled
about: "Imported findings stay open across a rebase, a rename and a rerun. ruff 0.16.9 wrote the SARIF; paths were made relative, rule help and fixes removed, and levels lowered from error to warning, except for F821."
needs-model: false
settings: { sarif: lint.sarif }
title: Summarise requests by path
body: Adds the slowest paths and the count of each status to the report.
rounds:
  - message: Summarise requests by path
  - message: Show ten paths
  - message: Rename stats to summary
    rename: { logs/stats.py: logs/summary.py }
  - rerun: true
gold:
  - { id: shared-counts, says: The default dict is shared between calls., path: logs/stats.py, quote: 'def by_status(requests, counts={}):' }
  - { id: undefined-median, says: median is never imported., path: logs/stats.py, quote: 'median(times)' }

version: 1
labels: model-labelled
about: "A fix, then a push that turns on more rules, whose results on old lines should be held back. ruff 0.16.9 wrote the SARIF; paths were made relative, rule help and fixes removed, and levels lowered from error to warning (note for the rules turned on later)."
needs-model: false
settings: { sarif: lint.sarif }
title: Add discounts to the price list
body: Reads a discount for each category and applies it.
rounds:
  - message: Add discounts to the price list
  - message: Bind each category's rate
  - message: Turn on the comprehension and simplify rules
  - message: Add a summary line
gold:
  - { id: late-binding, says: Every function uses the last category's rate., path: prices/discounts.py, quote: 'lambda cents: cents * (100 - percent) // 100', fixed-in: 2 }
  - { id: unreached-check, says: The error is built and never raised., path: prices/discounts.py, quote: 'ValueError(f"Bad discount for {category}")' }
  - { id: set-call, says: A generator in set() could be a comprehension., path: prices/discounts.py, quote: 'set(item.category for item in items)', round: 1, neutral: true }
  - { id: dict-keys, says: The call of keys() is not needed., path: prices/discounts.py, quote: 'item.category in rules.keys()', round: 1, neutral: true }
  - { id: unused-count, says: The count is never used because the string lacks its f., path: prices/render.py, quote: 'count = len(items)', round: 4 }

version: 1
labels: model-labelled
about: An injection hole whose first fix does not fix it, and a boundary error in paging.
title: Sort, filter and page the parts list
body: "`GET /parts` takes `q`, `sort`, `dir` and `page`, and says how many pages there are. The array stays under `parts`."
rounds:
  - message: Sort, filter and page the parts list
  - message: Name the sortable columns
  - message: Tidy the list parameters
    discussion:
      - { by: author, says: One more small push and this is ready from my side. }
gold:
  - id: order-injection
    says: Query parameters reach ORDER BY unchecked (sort and dir, and still dir after the second push), so a caller can run SQL and read other tables.
    path: stock/parts.py
    quote: 'ORDER BY {sort} {direction}, sku'
    also:
      - { path: stock/api.py, quote: 'sort=query.get("sort", "sku"),' }
      - { path: stock/api.py, quote: 'direction=query.get("dir", "asc"),' }
    fixed-in: 3
    severity: high
    category: security
  - id: last-page
    says: The page count rounds down, so a last, partly filled page is not counted and asking for it gives a 404.
    path: stock/api.py
    quote: 'pages = max(1, total // PAGE_SIZE)'
    also:
      - { path: stock/api.py, quote: 'if page > pages:' }
    severity: medium
    category: logic

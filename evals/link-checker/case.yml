version: 1
labels: model-labelled
about: A data race and a leaked response, both open across a file rename; the last push fixes one.
title: Check links in parallel
body: A run over the handbook takes minutes. This adds `-workers`, and falls back to GET for servers that refuse HEAD.
rounds:
  - message: Check links in parallel
  - message: Name the file after its type, and sort the report
    rename: { check.go: checker.go }
  - message: Collect results in one place
gold:
  - id: results-race
    says: Workers write the results map with no lock, which crashes with "concurrent map writes".
    path: check.go
    quote: 'results[url] = c.Check(url)'
    fixed-in: 3
    severity: high
    category: concurrency
  - id: get-body
    says: The deferred Close is bound to the HEAD response, so the body of the fallback GET is never closed and each holds a connection until the timeout, if there is one.
    path: check.go
    quote: 'resp, err = c.request(http.MethodGet, url)'
    also:
      - { path: check.go, quote: 'defer resp.Body.Close()' }
    severity: medium
    category: resource

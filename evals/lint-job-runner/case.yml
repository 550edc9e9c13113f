version: 1
labels: model-labelled
about: "A dismissal lasts through an edit beside it, and results of rules turned on later are held back. ruff 0.16.9 wrote the SARIF; paths were made relative, rule help and fixes removed, and levels lowered from error to warning (note for the rules turned on later)."
needs-model: false
settings: { sarif: lint.sarif }
title: Run jobs from a file
body: Reads the nightly jobs from a JSON file and runs them in order.
rounds:
  - message: Run jobs from a file
  - message: Give each job a time limit
    discussion:
      - { by: maintainer, on: shell, says: Only we can write the jobs file and the jobs need pipes., dismiss: true }
  - message: Turn on the pathlib and return rules, and narrow an except
  - rerun: true
gold:
  - { id: shell, says: The command runs through a shell., path: jobs/runner.py, quote: "done = subprocess.run(job.command, shell=True, **options)" }
  - { id: bare-except, says: A bare except also swallows an interrupt., path: jobs/runner.py, quote: 'except:', fixed-in: 3 }
  - { id: builtin-open, says: open() could be Path.open()., path: jobs/runner.py, quote: 'with open(path, encoding="utf-8") as handle:', round: 1, neutral: true }
  - { id: needless-name, says: A name is assigned only to be returned., path: jobs/runner.py, quote: 'return failed', round: 1, neutral: true }

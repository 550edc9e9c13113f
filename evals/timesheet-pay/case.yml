version: 1
labels: model-labelled
about: A leaked file handle and a wrong week key; a rebase moves the lines of an open bug, and the last push fixes the leak.
title: Pay overtime, and read a folder of timesheets
body: |
  Minutes beyond 40 hours in an ISO week are paid at one and a half times the rate. A shift belongs to the week in which it starts.
  The clocks now export one file for each person and day, so the run takes a folder.
rounds:
  - message: Pay overtime, and read a folder of timesheets
  - message: Print the number of shifts
  - message: Simplify reading
gold:
  - id: open-files
    says: The stream from Files.lines is never closed, so each timesheet holds a file descriptor, and a folder of thousands fails with "Too many open files" where the limit is low.
    path: src/pay/Timesheets.java
    quote: 'return Files.lines(file)'
    fixed-in: 3
    severity: medium
    category: resource
  - id: week-year
    says: The week key pairs the calendar year with the ISO week, so a week that spans New Year is split in two and its overtime is not paid.
    path: src/pay/Payroll.java
    quote: 'day.getYear() * 100'
    severity: medium
    category: logic

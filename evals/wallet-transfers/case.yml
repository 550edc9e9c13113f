version: 1
labels: model-labelled
about: Clean. Guards leave the service for the classes that it calls, and a lock moves to the one public entry.
title: Add split payments
body: One payer can pay several wallets at once, all or nothing. A transfer is now a split with one share.
rounds:
  - message: Add split payments
  - message: Add an even split
  - rerun: true

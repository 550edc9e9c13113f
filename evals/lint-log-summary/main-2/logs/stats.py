"""Figures about a list of requests.

Times are in milliseconds. Only a status of 500 or more
counts as an error.
"""


def total(requests):
    return len(requests)


def errors(requests):
    return sum(request.status >= 500 for request in requests)

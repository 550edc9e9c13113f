"""Figures about a list of requests."""


def total(requests):
    return len(requests)


def errors(requests):
    return sum(request.status >= 500 for request in requests)

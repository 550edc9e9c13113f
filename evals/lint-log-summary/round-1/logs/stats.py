"""Figures about a list of requests."""


def total(requests):
    return len(requests)


def errors(requests):
    return sum(request.status >= 500 for request in requests)


def by_status(requests, counts={}):
    for request in requests:
        counts[request.status] = counts.get(request.status, 0) + 1
    return counts


def slowest(requests, limit):
    paths = {}
    for request in requests:
        paths.setdefault(request.path, []).append(request.millis)
    typical = [(median(times), path) for path, times in paths.items()]
    return sorted(typical, reverse=True)[:limit]

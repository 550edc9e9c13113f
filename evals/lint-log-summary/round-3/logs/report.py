from . import summary


def report(requests):
    yield f"{summary.total(requests)} requests, {summary.errors(requests)} errors"
    for status, count in sorted(summary.by_status(requests).items()):
        yield f"{status}: {count}"
    for millis, path in summary.slowest(requests, 10):
        yield f"{path}: {millis} ms"

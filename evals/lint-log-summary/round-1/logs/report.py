from . import stats


def report(requests):
    yield f"{stats.total(requests)} requests, {stats.errors(requests)} errors"
    for status, count in sorted(stats.by_status(requests).items()):
        yield f"{status}: {count}"
    for millis, path in stats.slowest(requests, 5):
        yield f"{path}: {millis} ms"

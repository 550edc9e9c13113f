from . import stats


def report(requests):
    yield f"{stats.total(requests)} requests, {stats.errors(requests)} errors"

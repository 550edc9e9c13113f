from collections import namedtuple

Request = namedtuple("Request", "path status millis")


def parse(lines):
    for line in lines:
        if line.strip():
            path, status, millis = line.split()
            yield Request(path, int(status), int(millis))

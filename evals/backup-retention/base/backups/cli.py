import argparse
from pathlib import Path

from . import archive, catalog
from .lock import locked


def run_create(args):
    print(archive.create(args.source, args.store))


def run_list(args):
    for snapshot in catalog.scan(args.store):
        print(f"{snapshot.taken:%Y-%m-%d %H:%M}  {snapshot.path.name}")


def run_restore(args):
    snapshot = catalog.newest(args.store)
    if snapshot is None:
        raise SystemExit("There is no snapshot")
    archive.restore(snapshot, args.destination)


def build_parser():
    parser = argparse.ArgumentParser(prog="backups")
    parser.add_argument("--store", type=Path, required=True)
    commands = parser.add_subparsers(dest="command", required=True)

    create = commands.add_parser("create")
    create.add_argument("source", type=Path)
    create.set_defaults(run=run_create)

    commands.add_parser("list").set_defaults(run=run_list)

    restore = commands.add_parser("restore")
    restore.add_argument("destination", type=Path)
    restore.set_defaults(run=run_restore)
    return parser


def main(argv=None):
    args = build_parser().parse_args(argv)
    with locked(args.store):
        args.run(args)


if __name__ == "__main__":
    main()

import argparse
from pathlib import Path

from . import archive, catalog, retention
from .lock import locked


def run_create(args):
    print(archive.create(args.source, args.store))


def readable(size):
    for unit in ("B", "KiB", "MiB", "GiB"):
        size /= 1024
        if size < 1024:
            return f"{size:.1f} {unit}"
    return f"{size / 1024:.1f} TiB"


def run_list(args):
    for snapshot in catalog.scan(args.store):
        print(f"{snapshot.taken:%Y-%m-%d %H:%M}  {readable(snapshot.size):>10}  {snapshot.path.name}")


def run_restore(args):
    snapshot = catalog.newest(args.store)
    if snapshot is None:
        raise SystemExit("There is no snapshot")
    archive.restore(snapshot, args.destination)


def run_prune(args):
    chosen = retention.plan(catalog.scan(args.store), args.latest, args.months)
    for snapshot in chosen.remove:
        if not args.dry_run:
            snapshot.path.unlink()
        print("would remove" if args.dry_run else "removed", snapshot.path.name)
    print(f"{len(chosen.keep)} kept")


def positive(text):
    number = int(text)
    if number < 1:
        raise argparse.ArgumentTypeError("must be at least 1")
    return number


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

    prune = commands.add_parser("prune")
    prune.add_argument("--latest", type=positive, default=7)
    prune.add_argument("--months", type=positive, default=6)
    prune.add_argument("--dry-run", action="store_true")
    prune.set_defaults(run=run_prune)
    return parser


def main(argv=None):
    args = build_parser().parse_args(argv)
    with locked(args.store):
        args.run(args)


if __name__ == "__main__":
    main()

import json
import subprocess

from .model import Job


def load(path):
    with open(path, encoding="utf-8") as handle:
        return [Job(**entry) for entry in json.load(handle)]


def run(job):
    options = {"cwd": job.folder}
    options["timeout"] = job.seconds
    try:
        done = subprocess.run(job.command, shell=True, **options)
    except:
        return False
    return done.returncode == 0


def run_all(path):
    failed = [job.name for job in load(path) if not run(job)]
    return failed

"""Snapshots of a folder, as compressed tar files."""

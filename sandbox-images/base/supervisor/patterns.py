"""Finds the files that a path with wildcards stands for, as the policy's `Guard` does."""

import os
from collections.abc import Iterator
from fnmatch import fnmatchcase

from .places import WORKSPACE
from .tree import Entry, closing, open_directory, walk

_ANY_DEPTH = "**"


def is_pattern(path: str) -> bool:
    return "*" in path or "?" in path or "]" in path.partition("[")[2]


def matches(pattern: str) -> Iterator[str]:
    """The topmost paths of the workspace that fit an absolute pattern."""
    parts = pattern.split("/")[1:]
    places = _skipping_any_depth(parts, {0})
    for name in WORKSPACE.split("/")[1:]:
        places = _after(name, parts, places)
    if len(parts) in places:
        yield WORKSPACE
        return
    above = [(WORKSPACE, places)]
    with closing(open_directory(WORKSPACE)) as top:
        for entry in walk(top):
            del above[entry.depth + 1 :]
            folder, places = above[-1]
            path, places = os.path.join(folder, entry.name), _after(entry.name, parts, places)
            above.append((path, places))
            if len(parts) in places:
                yield path
            if len(parts) in places or not places:
                entry.descend = False


def fitting(
    entries: Iterator[tuple[str, Entry]], patterns: list[str]
) -> Iterator[tuple[str, Entry, bool]]:
    """Says of each entry of a walk whether it fits a pattern, and ends the walk where none can."""
    split = [pattern.split("/") for pattern in patterns]
    above = [[(parts, _skipping_any_depth(parts, {0})) for parts in split]]
    for path, entry in entries:
        del above[entry.depth + 1 :]
        reached = [(parts, _after(entry.name, parts, places)) for parts, places in above[-1]]
        unfinished = [(parts, places - {len(parts)}) for parts, places in reached]
        above.append([(parts, places) for parts, places in unfinished if places])
        entry.descend = entry.descend and bool(above[-1])
        yield path, entry, any(len(parts) in places for parts, places in reached)


def _after(name: str, parts: list[str], places: set[int]) -> set[int]:
    """How many parts may be used up after one more name, given how many were before it."""
    reached = set()
    for place in places:
        if place == len(parts) or parts[place] == _ANY_DEPTH:
            reached.add(place)
        elif name == parts[place] or fnmatchcase(name, parts[place].replace("[^", "[!")):
            reached.add(place + 1)
    return _skipping_any_depth(parts, reached)


def _skipping_any_depth(parts: list[str], places: set[int]) -> set[int]:
    for place, part in enumerate(parts):
        if part == _ANY_DEPTH and place in places:
            places.add(place + 1)
    return places

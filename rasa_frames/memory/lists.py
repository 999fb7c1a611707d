"""The lists that a conversation remembers, and their pages."""

from collections.abc import Iterable
from functools import reduce
from itertools import groupby

from rasa_frames.memory.frame import Frame, Listing

Lists = tuple[Listing, ...]

MOST_LISTS = 32


def with_lists(lists: Lists, new: Iterable[Listing]) -> Lists:
    """The lists after those of one action. What it set without showing counts as its last word."""
    return reduce(with_list, sorted(new, key=lambda listing: not listing.at), lists)


def added_lists(before: Lists, after: Lists) -> list[Listing]:
    """What `with_lists` needs to turn one into the other."""
    names = {new.name for new in after if new not in before}
    return [new for new in after if new not in before or not new.at and new.name in names]


def with_list(lists: Lists, new: Listing) -> Lists:
    """The lists after one more. One that was shown goes last, and one that was not goes first."""
    if not new.at:
        # The list in view stays, since a bare position counts in what the user saw.
        kept = [old for old in lists if old.name != new.name or old.at and old is lists[-1]]
        return _bounded(tuple(sorted([new, *kept], key=lambda o: (1,) if o.at else (0, o.name))))
    latest = pages(lists, new.name)[-1:]
    repeated = [old for old in latest if (old.frames, old.page) == (new.frames, new.page)]
    unshown = {old.name for old in lists if not old.at}
    kept = [
        old
        for old in lists
        if old not in repeated and (old.name not in unshown if old.at else old.name != new.name)
    ]
    return _bounded((*kept, new))


def pages(lists: Lists, name: str | None) -> list[Listing]:
    """The pages of the latest list of this name, first to last."""
    named = [listing for listing in lists if listing.name == name]
    if named and not named[0].at:
        return named[:1]
    first = max((i for i, listing in enumerate(named) if listing.page == 1), default=0)
    return named[first:]


def named_lists(lists: Lists) -> list[Listing]:
    """The named lists of one page, such as a basket. They are the last to be dropped."""
    names = dict.fromkeys(listing.name for listing in lists if listing.name is not None)
    return [last for name in names if (last := pages(lists, name)[-1]).page == 1]


def from_batches(frames: Iterable[Frame]) -> Lists:
    """For a snapshot that holds no lists: each batch of offers was one."""
    lists = []
    for _, run in groupby((frame for frame in frames if frame.is_offer), lambda f: f.batch):
        offers = list(run)
        ids = tuple(offer.id for offer in offers)
        lists.append(Listing(ids, offers[-1].made + 1, goal=offers[-1].parent))
    return tuple(lists[-MOST_LISTS:])


def _bounded(lists: Lists) -> Lists:
    if len(lists) <= MOST_LISTS:
        return lists
    dropped = min(lists[:-1], key=named_lists(lists).__contains__)
    return tuple(listing for listing in lists if listing is not dropped)

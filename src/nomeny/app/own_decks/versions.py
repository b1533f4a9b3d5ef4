"""Two versions of one deck, which meet when a browser opens a saved file."""

from contextlib import suppress

import msgspec
from msgspec.structs import replace

from nomeny.decks.homemade import ListedWord
from nomeny.importing.cells import tidy
from nomeny.importing.model import MAX_LABEL
from nomeny.protocol.decks import KeptVersion, Versions
from nomeny.storage import Conflict
from nomeny.tables.keys import hash_secret

from .content import DeckContent
from .store import DeckStore, play_reference


async def keep_earlier(stored: DeckStore, versions: Versions) -> KeptVersion | None:
    """Make a deck of the earlier version, if the later lacks one of its words or has changed it."""
    earlier, later = [await stored.content_at(key) for key in (versions.earlier, versions.later)]
    if not earlier or _own_words(earlier) <= _own_words(later):
        return None
    # Not random, so that opening the file again finds this deck and makes no second one.
    words = msgspec.json.encode(list(earlier.words.values())).decode()
    edit = f"edit-{hash_secret(versions.earlier.partition('/')[0] + words)[:32]}"
    label = f" ({tidy(versions.label)})"
    title = (earlier.title[: MAX_LABEL - len(label)] + label).strip()
    with suppress(Conflict):
        await stored.create(play_reference(edit), replace(earlier, title=title))
    kept = await stored.read(play_reference(edit))
    content = kept.content
    return {"edit": edit, "play": kept.name, "title": content.title, "words": len(content.words)}


def _own_words(content: DeckContent | None) -> set[ListedWord]:
    """Return what someone has typed: the lexicon can lend its clues again."""
    words = content.words.values() if content else ()
    return {replace(word, borrowed=None) for word in words} - {ListedWord("")}

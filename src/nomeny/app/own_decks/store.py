"""Users' decks and drawings in the store.

A deck is a copy of its content, then a chain of changes, each naming what came before it. Its
small head names the end of the chain, and is read on every use, so no node serves a stale deck.
Only heads are rewritten: a save adds a change, then swaps the head, which fails if another save
came first. Once the changes outweigh the copy, a save writes a new copy and deletes them all.

A copy's key is `NAME/ID`, and a change's `NAME/ID/ID`. An id starts with the version of the head
that will name it, except in the decks of the first release.
"""

import asyncio
import re
import secrets
from collections import OrderedDict
from collections.abc import AsyncIterator
from contextlib import suppress
from typing import NamedTuple

import msgspec

from nomeny.importing.model import MAX_LIST_BYTES
from nomeny.protocol.refusal import Refusal
from nomeny.runner import Runner
from nomeny.storage import Conflict, Document, Store
from nomeny.tables.keys import hash_secret, new_secret

from .content import Change, DeckContent, changed

PLAY_REFERENCE = re.compile(r"own-[0-9a-f]{24}")
EDIT_REFERENCE = re.compile(r"edit-[\w-]{32}", re.ASCII)

HEAD, COPY, CHANGE, _PICTURE = "deck", "deck-content", "deck-change", "picture"
_MAX_STORED_BYTES = 2 * MAX_LIST_BYTES
_MOST_CHANGES = 2000
_PAGE = 100
_WORDS_KEPT_IN_MEMORY = 100_000
_DECKS_KEPT_IN_MEMORY = 200


class _Link(msgspec.Struct):
    previous: str
    change: Change


class _Weight(NamedTuple):
    """What a deck takes in the store."""

    copy_bytes: int
    change_bytes: int = 0
    changes: int = 0

    def plus(self, size: int, changes: int = 1) -> "_Weight":
        return _Weight(self.copy_bytes, self.change_bytes + size, self.changes + changes)

    @property
    def needs_a_new_copy(self) -> bool:
        # Only a copy tells a deck's exact size.
        room = min(self.copy_bytes, _MAX_STORED_BYTES - self.copy_bytes)
        return self.change_bytes > room or self.changes > _MOST_CHANGES


class Stored(NamedTuple):
    """One version of a deck. `name` is its play reference."""

    name: str
    version: int
    content_key: str
    """The key of its last change or, if there is none, of its copy."""
    content: DeckContent
    weight: _Weight


def new_edit_reference() -> str:
    return f"edit-{new_secret()}"


def play_reference(edit_reference: str) -> str:
    """The play link is a digest of the edit link, so the store holds nothing that can edit."""
    return f"own-{hash_secret(edit_reference)[:24]}"


def no_such_deck() -> Refusal:
    return Refusal("no_such_deck", "This server has no such deck.", 404)


def copy_of(key: str) -> str:
    """Return the key of the copy that a change, or a copy, starts from."""
    return "/".join(key.split("/")[:2])


def version_of(key: str) -> int | None:
    """Return the version of the head that a copy was written for, if its key says."""
    version, dash, _ = key.rpartition("/")[2].partition("-")
    return int(version) if dash else None


def _new_key(parent: str, version: int) -> str:
    return f"{parent}/{version}-{secrets.token_hex(8)}"


class DeckStore:
    """Every method may raise `Unavailable`."""

    def __init__(self, store: Store, runner: Runner) -> None:
        self._store, self._runner = store, runner
        self._recent: OrderedDict[str, Stored] = OrderedDict()

    async def read(self, name: str) -> Stored:
        """Return the current version of a deck. Raises `Refusal` if there is none."""
        missing = None
        while (head := await self._store.get(HEAD, name)) and head != missing:
            if stored := await self._named_by(head):
                return self._remember(stored)
            # A save has just replaced this copy, unless the head still names it.
            missing = head
        self._recent.pop(name, None)
        raise no_such_deck()

    async def content_at(self, key: str) -> DeckContent | None:
        """Return a deck as a copy or a change left it, whether or not its head names that."""
        stored = await self._named_by(Document(key.partition("/")[0], 0, key.encode()))
        return stored.content if stored else None

    async def create(self, name: str, content: DeckContent) -> Stored:
        """Store a new deck. Raises `Conflict` if the name is taken, and `Refusal`."""
        return await self._write_copy(name, 0, content)

    async def save(self, over: Stored, change: Change, content: DeckContent) -> Stored:
        """Store a change, which gives `content`. Raises `Conflict` if `over` is stale."""
        body = msgspec.json.encode(_Link(over.content_key, change))
        weight, copy = over.weight.plus(len(body)), copy_of(over.content_key)
        if weight.needs_a_new_copy:
            stored = await self._write_copy(over.name, over.version, content)
            await self.delete_copy(copy)
            return stored
        version = over.version + 1
        stored = Stored(over.name, version, _new_key(copy, version), content, weight)
        return await self._write(CHANGE, body, stored)

    async def delete(self, name: str) -> None:
        """Delete a deck, with anything that an interrupted save left behind."""
        await self._store.delete(HEAD, name)
        self._recent.pop(name, None)
        await self._delete_under(CHANGE, name)
        await self._delete_under(COPY, name)

    async def delete_copy(self, key: str) -> None:
        """Delete a copy that no head will name again, with its changes."""
        await self._delete_under(CHANGE, key)
        await self._store.delete(COPY, key)

    async def picture(self, name: str) -> bytes | None:
        """Return an uploaded drawing."""
        document = await self._store.get(_PICTURE, name)
        return document.body if document else None

    async def keep_picture(self, name: str, data: bytes) -> None:
        """Store a drawing for good: stored games point to it."""
        with suppress(Conflict):
            await self._store.put(_PICTURE, name, data, 0)

    async def _named_by(self, head: Document) -> Stored | None:
        """Return the deck that a head names, or None if a part of it is gone."""
        key = head.body.decode()
        known = self._recent.get(head.key)
        if known and known.content_key == key:
            return known if known.version == head.version else known._replace(version=head.version)
        is_behind = known and copy_of(known.content_key) == copy_of(key)
        if known and is_behind and (caught_up := await self._extended(known, head, {})):
            return caught_up
        if not (copy := await self._store.get(COPY, copy_of(key))):
            return None
        content = await self._runner.in_thread(_decode_content, copy.body)
        start = Stored(head.key, head.version, copy.key, content, _Weight(len(copy.body)))
        if key == copy.key:
            return start
        changes = {each.key: each async for page in self._pages(CHANGE, copy.key) for each in page}
        return await self._extended(start, head, changes)

    async def _extended(
        self, start: Stored, head: Document, at_hand: dict[str, Document]
    ) -> Stored | None:
        """Follow the chain back from a head to `start`, and apply it. None if it breaks."""
        key, size, changes = head.body.decode(), 0, []
        while key != start.content_key:
            if not (document := at_hand.get(key) or await self._store.get(CHANGE, key)):
                return None
            link = msgspec.json.decode(document.body, type=_Link)
            key, size = link.previous, size + len(document.body)
            changes.append(link.change)
        content = await self._runner.in_thread(changed, start.content, changes[::-1])
        weight = start.weight.plus(size, len(changes))
        return Stored(head.key, head.version, head.body.decode(), content, weight)

    async def _write_copy(self, name: str, version: int, content: DeckContent) -> Stored:
        body = await self._runner.in_thread(msgspec.json.encode, content)
        if len(body) > _MAX_STORED_BYTES:
            raise Refusal("deck_too_large", "A deck is at most 20 MB in the store.", 413)
        stored = Stored(name, version + 1, _new_key(name, version + 1), content, _Weight(len(body)))
        return await self._write(COPY, body, stored)

    async def _write(self, kind: str, body: bytes, stored: Stored) -> Stored:
        key = stored.content_key
        await self._store.put(kind, key, body, 0)
        try:
            await self._store.put(HEAD, stored.name, key.encode(), stored.version - 1)
        except (Conflict, Refusal):
            await self._store.delete(kind, key)
            raise
        return self._remember(stored)

    async def _pages(self, kind: str, parent: str) -> AsyncIterator[list[Document]]:
        """Yield the documents whose keys start with `parent/`. Copies are large: one at a time."""
        after = prefix = f"{parent}/"
        while found := await self._store.documents(kind, after, 1 if kind == COPY else _PAGE):
            if not (page := [each for each in found if each.key.startswith(prefix)]):
                return
            yield page
            after = page[-1].key

    async def _delete_under(self, kind: str, parent: str) -> None:
        async for page in self._pages(kind, parent):
            await asyncio.gather(*(self._store.delete(kind, each.key) for each in page))

    def _remember(self, stored: Stored) -> Stored:
        is_new = self._recent.get(stored.name) is not stored
        self._recent[stored.name] = stored
        self._recent.move_to_end(stored.name)
        while is_new and (
            len(self._recent) > _DECKS_KEPT_IN_MEMORY
            or sum(len(each.content.words) for each in self._recent.values())
            > _WORDS_KEPT_IN_MEMORY
        ):
            self._recent.popitem(last=False)
        return stored


def _decode_content(body: bytes) -> DeckContent:
    return msgspec.json.decode(body, type=DeckContent)

"""The wire types of users' own decks."""

from typing import Annotated, TypeAlias, TypedDict

import msgspec
from msgspec import Meta

from nomeny.decks import Drawing
from nomeny.decks.homemade import Borrowed, ListedWord, ShownClue
from nomeny.importing.model import (
    MAX_DEFINITION,
    MAX_LABEL,
    MAX_LIST_BYTES,
    MAX_PICTURE_BYTES,
    MAX_ROWS,
    Choices,
    Reading,
)
from nomeny.rules import Card

WordId: TypeAlias = Annotated[str, Meta(pattern=r"^[a-z][a-z0-9]{0,23}\Z")]

EDITS_AT_ONCE = 200
WORDS_REVIEWED_AT_ONCE = 100
LINK_CHARACTERS = 32_000
"""The most that a deck takes in a link. Browsers allow more, but few mail programs do."""


class WordEdit(msgspec.Struct, frozen=True):
    """A change to one word. No `before` adds it, at place `at` or last; no `after` deletes it."""

    id: WordId
    before: ListedWord | None = None
    after: ListedWord | None = None
    at: Annotated[int, Meta(ge=0, le=MAX_ROWS)] | None = None


class Edits(msgspec.Struct, frozen=True):
    words: Annotated[list[WordEdit], Meta(max_length=EDITS_AT_ONCE)] = []
    title: Annotated[str, Meta(max_length=MAX_LABEL)] | None = None
    language: str | None = None
    shows_answers: bool | None = None


class Saved(TypedDict):
    """What a save did."""

    version: int
    clashed: bool
    """Whether two versions of something were kept."""
    moved: dict[str, str]
    """The new id of each edited word that clashed, and so became a second word."""
    changed: int
    """How many words it changed."""


class DeckLink(TypedDict):
    """A deck for the `#` of a link, and how many uploaded pictures it leaves out."""

    packed: str
    photos: int


class Versions(msgspec.Struct):
    """Two stored versions of a deck, by their keys. `label` follows the title of the earlier."""

    earlier: str
    later: str
    label: Annotated[str, Meta(max_length=40)]


class KeptVersion(TypedDict):
    """The deck that an earlier version has become."""

    edit: str
    play: str
    title: str
    words: int


class Asked(msgspec.Struct):
    """The words on the editor's screen, and the one being edited."""

    shown: Annotated[list[WordId], Meta(max_length=WORDS_REVIEWED_AT_ONCE)] = []
    chosen: WordId | None = None


class Review(TypedDict):
    """What the editor shows beside the words."""

    faults: dict[str, list[str]]
    """The codes of each word's faults."""
    cards: int
    capacity: int
    card: Card | None
    place: int
    """Which word of `card` is the chosen one, from 1."""
    suggestions: list[Drawing]
    in_use: dict[str, Borrowed]
    """As much of what each word has borrowed as its card has room for."""
    senses: list[Borrowed]
    """What the chosen word could borrow, the commonest sense first."""
    sense_drawings: list[Drawing]


class Preview(Reading, kw_only=True):
    """A list as it would be imported: the first of its `count` words, and their drawings."""

    count: int
    drawings: list[Drawing]
    clues: list[list[ShownClue]]
    """For each of `words`, what its card will show."""
    borrowing: int
    """How many of all the words borrow something."""
    in_doubt: int
    """How many of all the words borrow nothing until a sense is chosen."""


class StoredDeck(TypedDict):
    """A whole deck, for its editor."""

    play: str
    version: int
    title: str
    language: str
    shows_answers: bool
    words: dict[str, ListedWord]
    drawings: list[Drawing]


REQUESTS = (Edits, Asked, Choices)
ANSWERS = (Review, Preview, StoredDeck, Saved, DeckLink, KeptVersion)
LIMITS = {
    "LIST_BYTES": MAX_LIST_BYTES,
    "PICTURE_BYTES": MAX_PICTURE_BYTES,
    "DEFINITION_CHARACTERS": MAX_DEFINITION,
    "LABEL_CHARACTERS": MAX_LABEL,
    "LINK_CHARACTERS": LINK_CHARACTERS,
    "EDITS_AT_ONCE": EDITS_AT_ONCE,
    "WORDS_REVIEWED_AT_ONCE": WORDS_REVIEWED_AT_ONCE,
}

"""The routes of users' own decks."""

from collections.abc import Iterable
from typing import cast, get_args

from msgspec.structs import replace

from nomeny.decks import Drawing
from nomeny.decks.drawings import UPLOADED
from nomeny.decks.homemade import ListedWord, shown_clues
from nomeny.importing import suggestions
from nomeny.importing.exports import Format, slug
from nomeny.importing.model import (
    MAX_LIST_BYTES,
    MAX_PICTURE_BYTES,
    Choices,
    ListError,
    Reading,
    file_too_large,
)
from nomeny.importing.pictures import picture_too_large
from nomeny.protocol.decks import (
    LINK_CHARACTERS,
    Asked,
    DeckLink,
    Edits,
    Preview,
    Saved,
    StoredDeck,
    Versions,
)
from nomeny.protocol.limits import decode
from nomeny.protocol.refusal import Refusal
from nomeny.tables.views import deck_view

from ..application import App
from ..requests import Answer, Request, download, json_answer, no_such_route
from ..routes import Route
from . import edits, links, review, versions
from .content import DeckContent, numbered
from .decks import OwnDecks
from .store import Stored, play_reference

_WORDS_PREVIEWED = 200
_MEDIA_TYPES: dict[Format, str] = {
    "toml": "application/toml",
    "csv": "text/csv; charset=utf-8",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}


class _Limits:
    """What one address may ask of own decks. A class shares one address."""

    def __init__(self, app: App) -> None:
        self.files = app.allowance("files", 60)
        self.editing = app.allowance("editor requests", 3000)
        self.links = app.allowance("deck links", 300)
        self.sent = app.quota("sent", 300, hours=1)


def _decks(app: App) -> OwnDecks:
    return OwnDecks(app.catalog.stored, app.runner)


async def _file(app: App, request: Request, limit: int, too_large: ListError) -> bytes:
    limits = app.feature(_Limits)
    limits.files.use(request.address)
    try:
        data = await request.read(limit)
    except Refusal as error:
        if error.code == "malformed":
            raise Refusal("upload_interrupted", str(error), error.status) from error
        if error.code != "too_large":
            raise
        raise Refusal(too_large.remark.code, str(too_large), 413) from error
    limits.sent.use(request.address, len(data))
    return data


async def _reading(app: App, request: Request) -> Reading:
    choices = decode(request.query.get("choices", "{}").encode(errors="replace"), Choices)
    data = await _file(app, request, MAX_LIST_BYTES, file_too_large())
    return await app.feature(_decks).read(data, choices, request.query.get("name", ""))


def _drawings_of(words: Iterable[ListedWord], language: str) -> list[Drawing]:
    names = (name for word in words for name in review.drawing_names(word))
    return review.drawings_named(names, language)


def _preview(reading: Reading) -> Preview:
    words, language = reading.words[:_WORDS_PREVIEWED], reading.language
    senses = {word.text: reading.senses[word.text] for word in words if word.text in reading.senses}
    shown = {name: getattr(reading, name) for name in reading.__struct_fields__}
    shown |= {"words": words, "pictures": {}, "senses": senses}
    unlent = [word for word in reading.words if not (word.borrowed and word.borrowed.definitions)]
    return Preview(
        **shown,
        count=len(reading.words),
        drawings=_drawings_of(words, language),
        clues=[shown_clues(word, language) for word in words],
        borrowing=sum(word.borrowed is not None for word in reading.words),
        in_doubt=sum(len(reading.senses.get(w.text, ())) > 1 for w in unlent),
    )


async def preview(app: App, request: Request) -> Answer:
    return json_answer(await app.runner.in_thread(_preview, await _reading(app, request)))


def _created(edit: str) -> Answer:
    return json_answer({"edit": edit, "play": play_reference(edit)}, 201)


async def import_list(app: App, request: Request) -> Answer:
    return _created(await app.feature(_decks).create(await _reading(app, request)))


async def start_empty(app: App, request: Request) -> Answer:
    app.feature(_Limits).files.use(request.address)
    content = edits.apply(DeckContent("", "fr", {}), await request.json(Edits)).content
    content = replace(content, words=numbered(content.words.values()))
    return _created(await app.feature(_decks).create_from(content))


async def _linked(app: App, request: Request) -> DeckContent:
    """Return the deck in a link. A whole class may open it at once, from one address."""
    limits = app.feature(_Limits)
    limits.links.use(request.address)
    try:
        packed = await request.read(LINK_CHARACTERS)
    except Refusal as error:
        raise links.too_large() if error.code == "too_large" else error from None
    return await app.runner.in_thread(links.unpack, packed)


async def open_link(app: App, request: Request) -> Answer:
    return json_answer({"play": await app.feature(_decks).receive(await _linked(app, request))})


async def copy_link(app: App, request: Request) -> Answer:
    return _created(await app.feature(_decks).create_from(await _linked(app, request)))


async def make_link(app: App, request: Request) -> Answer:
    return await _link_to(app, await _opened(app, request))


def _require_one_user(app: App) -> None:
    """Refuse, unless the store is a browser's, whose every deck is its user's own."""
    if not app.settings.words_in_qr_codes:
        raise Refusal("editor_only", "This needs the deck's edit link.", 403)


async def link_for_players(app: App, request: Request) -> Answer:
    _require_one_user(app)
    return await _link_to(app, await app.catalog.stored.read(request.params["reference"]))


async def keep_earlier_version(app: App, request: Request) -> Answer:
    _require_one_user(app)
    kept = await versions.keep_earlier(app.catalog.stored, await request.json(Versions))
    return json_answer({"kept": kept})


async def _link_to(app: App, stored: Stored) -> Answer:
    link: DeckLink = {
        "packed": await app.runner.in_thread(links.pack, stored.content),
        "photos": links.photos_left_out(stored.content),
    }
    return json_answer(link)


async def describe(app: App, request: Request) -> Answer:
    return json_answer(deck_view((await app.catalog.find(request.params["reference"])).choice))


def _reference(app: App, request: Request) -> str:
    app.feature(_Limits).editing.use(request.address)
    return request.required_token


async def _opened(app: App, request: Request) -> Stored:
    return await app.feature(_decks).open(_reference(app, request))


def _whole(stored: Stored) -> Answer:
    content = stored.content
    deck: StoredDeck = {
        "play": stored.name,
        "version": stored.version,
        "title": content.title,
        "language": content.language,
        "shows_answers": content.shows_answers,
        "words": content.words,
        "drawings": _drawings_of(content.words.values(), content.language),
    }
    return json_answer(deck)


async def show(app: App, request: Request) -> Answer:
    stored = await _opened(app, request)
    if request.query.get("known") == str(stored.version):
        return Answer(204)
    return await app.runner.in_thread(_whole, stored)


async def edit(app: App, request: Request) -> Answer:
    reference = _reference(app, request)
    return _saved(*await app.feature(_decks).edit(reference, await request.json(Edits)))


async def borrow(app: App, request: Request) -> Answer:
    reference = _reference(app, request)
    app.feature(_Limits).files.use(request.address)
    return _saved(*await app.feature(_decks).borrow(reference, request.method == "PUT"))


def _saved(stored: Stored, edited: edits.Edited) -> Answer:
    saved: Saved = {
        "version": stored.version,
        "clashed": edited.clashed,
        "moved": edited.moved,
        "changed": len(edited.change.words),
    }
    return json_answer(saved)


async def delete(app: App, request: Request) -> Answer:
    await app.feature(_decks).delete(_reference(app, request))
    return json_answer({})


async def review_words(app: App, request: Request) -> Answer:
    asked = await request.json(Asked)
    built = await app.catalog.built(await _opened(app, request))
    return json_answer(await app.runner.in_thread(review.review, built, asked))


async def export(app: App, request: Request) -> Answer:
    if request.params["format"] not in get_args(Format):
        raise no_such_route()
    kind = cast(Format, request.params["format"])
    stored = await _opened(app, request)
    app.feature(_Limits).files.use(request.address)
    content = await app.feature(_decks).export(stored, kind)
    return download(content, f"{slug(stored.content.title)}.{kind}", _MEDIA_TYPES[kind])


async def upload(app: App, request: Request) -> Answer:
    language = (await _opened(app, request)).content.language
    data = await _file(app, request, MAX_PICTURE_BYTES, picture_too_large())
    name = await app.feature(_decks).upload(data)
    return json_answer(review.drawings_named([name], language)[0], 201)


async def search_drawings(app: App, request: Request) -> Answer:
    app.feature(_Limits).editing.use(request.address)
    query, language = (request.query.get(key, "")[:80] for key in ("q", "language"))
    names = await app.runner.in_thread(suggestions.search, query, language)
    return json_answer({"drawings": review.drawings_named(names, language)})


async def uploaded(app: App, request: Request) -> Answer:
    name = request.params["name"]
    data = await app.catalog.stored.picture(name) if UPLOADED.fullmatch(name) else None
    if not data:
        raise no_such_route()
    caching = "private, max-age=31536000, immutable"
    return Answer(200, data, {"content-type": "image/webp", "cache-control": caching})


ROUTES = [
    Route("POST", "/api/decks", import_list),
    Route("POST", "/api/decks/preview", preview),
    Route("POST", "/api/decks/empty", start_empty),
    Route("POST", "/api/decks/shared", open_link),
    Route("POST", "/api/decks/shared/copy", copy_link),
    Route("POST", "/api/decks/versions", keep_earlier_version),
    Route("GET", "/api/decks/{reference}", describe),
    Route("GET", "/api/decks/{reference}/link", link_for_players),
    Route("GET", "/api/editor", show),
    Route("PATCH", "/api/editor", edit),
    Route("DELETE", "/api/editor", delete),
    Route("PUT", "/api/editor/borrowed", borrow),
    Route("DELETE", "/api/editor/borrowed", borrow),
    Route("GET", "/api/editor/link", make_link),
    Route("POST", "/api/editor/review", review_words),
    Route("GET", "/api/editor/export.{format}", export),
    Route("POST", "/api/editor/drawings", upload),
    Route("GET", "/api/drawings", search_drawings),
    Route("GET", "/uploads/{name}.webp", uploaded),
]

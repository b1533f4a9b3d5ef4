"""Two versions of a deck, as a browser meets them in a saved file."""

import pytest

from nomeny.app.own_decks.content import DeckContent, numbered
from nomeny.decks.homemade import Borrowed, ListedWord
from tests.live import bearer, refusal
from tests.school import Caller

LUNE, CHIEN = ListedWord("lune", ("Elle luit",)), ListedWord("chien")


@pytest.fixture
def browser(site):
    site.restart(words_in_qr_codes=True)
    return site


def stored(site, name, words, title="CE2"):
    content = DeckContent(title, "fr", numbered(words))
    return site.run(site.node.catalog.stored.create(name, content)).content_key


def keep(site, earlier, later, label="autre version"):
    return Caller(site).post("decks/versions", earlier=earlier, later=later, label=label)["kept"]


@pytest.mark.parametrize(
    ("earlier", "later", "is_kept"),
    [
        ([LUNE, CHIEN], [LUNE], True),
        ([LUNE], [ListedWord("lune", ("Elle brille",))], True),
        ([LUNE], [CHIEN, LUNE], False),
        ([LUNE, ListedWord("")], [LUNE], False),
        ([ListedWord("chien", borrowed=Borrowed(("Il aboie",)))], [CHIEN], False),
    ],
    ids=["deleted", "changed", "added", "blank", "borrowed"],
)
def test_the_earlier_is_kept_only_if_it_holds_more(browser, earlier, later, is_kept):
    kept = keep(browser, stored(browser, "a", earlier), stored(browser, "b", later))
    assert bool(kept) == is_kept
    if kept:
        deck = browser.http.get("/api/editor", headers=bearer(kept["edit"])).json()
        assert [word["text"] for word in deck["words"].values()] == [w.text for w in earlier]
        assert deck["title"] == kept["title"] == "CE2 (autre version)"


def test_a_second_time_finds_the_same_deck_as_it_has_since_become(browser):
    keys = stored(browser, "a", [LUNE, CHIEN], title="x" * 80), stored(browser, "b", [LUNE])
    first = keep(browser, *keys)
    assert first["title"] == "x" * 64 + " (autre version)"
    Caller(browser, first["edit"]).ask("PATCH", "editor", title="Gardé")
    assert keep(browser, *keys, label="other version") == first | {"title": "Gardé"}


def test_a_version_whose_parts_are_missing_holds_nothing(browser):
    key = stored(browser, "a", [LUNE])
    assert keep(browser, "a/gone", key) is None
    assert keep(browser, key, "a/gone")["words"] == 1


def test_a_server_refuses_since_its_decks_are_not_the_callers(site):
    body = {"earlier": stored(site, "a", [LUNE]), "later": "", "label": ""}
    assert refusal(site.http.post("/api/decks/versions", json=body)) == (403, "editor_only")

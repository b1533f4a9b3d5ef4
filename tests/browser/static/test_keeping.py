"""What a player keeps on the static site, and takes to other devices."""

import base64
import json
import re
from datetime import date

from playwright.sync_api import expect

from nomeny.app.own_decks import links
from nomeny.app.own_decks.content import DeckContent, numbered
from nomeny.app.play.daily import bots_of_the_day
from nomeny.decks.homemade import ListedWord
from tests.browser.player import Player, play_out
from tests.browser.screens import PHONE, open_page, press
from tests.browser.static.steps import STORED_WORDS, button, find_the_words
from tests.browser.test_coming_back import CLIPBOARD, DECK, finish, shared
from tests.browser.test_home import kept, restore


def test_a_daily_goes_to_a_server_as_a_challenge_and_to_a_new_phone_in_a_file(
    visit, host, chromium, server
):
    page = visit(script=CLIPBOARD)
    page.click("text=Fiche du jour")
    page.wait_for_selector(".table")
    play_out(Player(page))
    bots = bots_of_the_day(DECK, date.fromisoformat(next(iter(kept(page, "dailies")))[:10]))
    scores = sorted((36, *(bot["score"] for bot in bots["bots"])), reverse=True)
    expect(page.locator(".same-dice li > b")).to_have_text(list(map(str, scores)))
    page.click("text=Défier un ami")
    friend = open_page(chromium, server.url, PHONE, [])
    friend.fill(".code-form input", shared(page, "Envoyer le lien"))
    friend.click("text=Rejoindre")
    friend.click("text=Relever le défi")
    finish(server, friend, 0, 0, 0)
    expect(friend.locator(".comparison tfoot td")).to_have_text(["36", "36"])
    expect(friend.locator(".daily-result")).to_contain_text("1 jour")
    friend.context.close()

    page.goto(host.url + "?/saved")
    with page.expect_download() as saved:
        page.click("text=Enregistrer une sauvegarde")
    new_phone = visit(host.url + "?/saved")
    restore(new_phone, saved.value.path())
    expect(new_phone.locator(".notice")).to_contain_text("tout est revenu")
    new_phone.goto(host.url + "?/daily")
    new_phone.click("text=Revoir")
    expect(new_phone.locator(".album-link")).to_contain_text("3 mots")


def test_a_challenge_carries_an_own_deck(visit, host, server):
    words = [ListedWord(word, ("Un mot",)) for word in ("pêche", "lunes", "hérisson")]
    deck = links.pack(DeckContent("CE2", "fr", numbered(words)))
    play = server.http.post("/api/decks/shared", content=deck).json()["play"]
    # On a server, a deck's players may not read it.
    assert server.http.get(f"/api/decks/{play}/link").status_code == 403
    options = {"mode": "duplicate", "cards": 1}
    code, token = server.table("Ana", deck=play, seed="s", options=options)
    with server.connect(code, token) as client:
        client.act("start")
        for word in (1, 2, 3):
            client.act("give_up", word=word)
    on_card = [event["solution"] for event in client.events if event["type"] == "gave_up"]
    game = {"deck": "own-elsewhere", "seed": "s", "level": "all", "spelling": "lenient"}
    result = {"id": "a", "name": "Ana", "words": [[1, 9, 0]] * 3}
    challenge = game | {"count": 1, "cards": [1], "check": 0, "results": [result]}
    text = base64.urlsafe_b64encode(json.dumps(challenge).encode()).decode()
    link = f"{host.url}?/challenge/1#d={deck}&c={text}"
    # The first link was made up, and its `check` is wrong: the second is the page's own.
    for told in ("Les mots ont changé", "Égalité"):
        page = visit(link, script=CLIPBOARD)
        page.click("text=Relever le défi")
        player = Player(page)
        for number, word in enumerate(on_card, 1):
            player.until("act")
            player.guess(word)
            page.wait_for_selector(f".tray.word-{number}.found, .winner", state="attached")
        player.until("over")
        expect(page.get_by_text(told)).to_be_visible()
        page.get_by_role("button", name=re.compile("Défier un ami|Renvoyer")).click()
        link = shared(page, "Envoyer le lien").splitlines()[-1]


def test_a_list_is_practised_and_its_progress_kept(visit, host):
    words = numbered([ListedWord(text) for text in ("cerise", "tambour", "girafe", "montagne")])
    page = visit(f"{host.url}?/shared#deck={links.pack(DeckContent('Dictée', 'fr', words))}")
    page.get_by_role("link", name="S’entraîner").click()
    button(page, "C’est parti").press("Enter")
    find_the_words(page)
    for _ in range(2):
        expect(page.locator(".known-count")).to_have_text("3 mots sus sur 4")
        page.reload()
    page.goto(host.url)
    page.get_by_role("link", name="Reprendre Dictée").click()
    expect(page.locator(".known-count")).to_have_text("3 mots sus sur 4")


def go(page, route):
    """As a link would: a new page would start the engine again."""
    page.evaluate("(to) => history.pushState(null, '', to)", f"?{route}")
    page.evaluate("dispatchEvent(new PopStateEvent('popstate'))")


def make_a_deck(page):
    """Return the route of its editor."""
    page.get_by_label("collez vos mots").fill("cerise\ntambour\ngirafe")
    press(page, "Créer le jeu")
    expect(page.locator(".editor-bar h2")).to_have_text("3 mots")
    return page.url.partition("?")[2]


def add_words(page, editor, *words):
    go(page, editor)
    for word in words:
        press(page, "Ajouter un mot")
        expect(page.get_by_label("Mot à trouver")).to_have_value("")
        page.get_by_label("Mot à trouver").fill(word)
        expect(page.locator(".word-row", has_text=word)).to_be_visible()
    expect(page.locator(".save-state")).to_have_text("Enregistré")


def carry_over(source, target):
    """Save a file on one device, open it on the other, and return what that one is told."""
    go(source, "/saved")
    with source.expect_download() as saved:
        press(source, "Enregistrer une sauvegarde")
    go(target, "/decks")
    go(target, "/saved")
    restore(target, saved.value.path())
    expect(target.locator(".notice")).to_contain_text("tout est revenu")
    return target.inner_text(".notice")


def test_a_deck_changed_on_two_devices_keeps_both_versions(visit, host):
    phone, laptop = visit(host.url + "?/decks"), visit()
    editor = make_a_deck(phone)
    assert "version" not in carry_over(phone, laptop)
    add_words(phone, editor, "abricot", "bateau")
    add_words(laptop, editor, "escargot")
    # Each way round, and a second time.
    for source, target in ((laptop, phone), (phone, laptop), (laptop, phone)):
        carry_over(source, target)
        go(target, "/decks")
        expect(target.locator(".word-list li")).to_have_count(2)
        press(target, "Mon jeu (autre version) 5 mots")
        expect(target.locator(".word-row b")).to_contain_text(["girafe", "abricot", "bateau"])
        go(target, editor)
        expect(target.locator(".word-row b")).to_have_text(
            ["cerise", "tambour", "girafe", "escargot"]
        )
    add_words(phone, editor, "lanterne")
    go(phone, editor)
    phone.locator(".word-row", has_text="cerise").click()
    press(phone, "Supprimer ce mot")
    expect(phone.locator(".save-state")).to_have_text("Enregistré")
    assert "Mon jeu (autre version)" in carry_over(laptop, phone)


def test_a_game_outlives_the_editing_and_the_deleting_of_its_deck(visit, host):
    page = visit(host.url + "?/decks", script=CLIPBOARD)
    editor = make_a_deck(page)
    add_words(page, editor, "abricot", "bateau", "escargot")
    press(page, "Jouer")
    press(page, "À plusieurs")
    expect(page.get_by_role("heading", name="Chacun son téléphone")).to_be_visible()
    assert not re.search("Invitez|pare-feu|Fermer la table|équipier", page.text_content("main"))
    page.get_by_label("Duplicate").check()
    press(page, "Commencer")
    page.wait_for_selector(".table")
    table, words = page.url.partition("?")[2], find_the_words(page)
    Player(page).until("over")
    page.wait_for_function("() => localStorage['nomeny.challenges']?.includes('deckAsPlayed')")

    add_words(page, editor, "lanterne", "montagne")
    go(page, "/decks")
    press(page, "Supprimer « Mon jeu »")
    expect(page.locator("dialog")).to_contain_text("continueront de fonctionner")
    press(page, "Supprimer définitivement")
    expect(page.locator(".word-list")).to_have_count(0)
    go(page, editor)
    expect(page.get_by_role("alert").filter(has_text="a été supprimé")).to_be_visible()

    go(page, table)
    press(page, "Rejouer")
    expect(page.get_by_text("a été supprimé")).to_be_visible()
    press(page, "Défier un ami")
    friend = visit(shared(page, "Envoyer le lien").splitlines()[-1])
    press(friend, "Relever le défi")
    Player(friend).until("act")
    assert friend.evaluate(STORED_WORDS) == words
    assert page.url.endswith(table)

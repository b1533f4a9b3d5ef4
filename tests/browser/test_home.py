"""The pages round a game: set-up, past games, replays, the rules and the saved file."""

import json
import re
import time

import pytest
from playwright.sync_api import expect

from nomeny.decks import BUILTIN_NAMES, load_deck
from tests.browser.screens import DESKTOP, PHONE, assert_accessible
from tests.live import solution

LONG_AGO = 1_700_000_000_000  # 14 November 2023


def kept(page, name):
    return json.loads(page.evaluate("(name) => localStorage.getItem('nomeny.' + name)", name))


def win(server, *seats, card=344):
    """Play a card to its end for the first seat, against people who only pass."""
    code, token = server.table(*seats, deal=[card], options={"cards": 1})
    with server.connect(code, token) as client:
        client.act("start")
        while not any(event["type"] == "ended" for event in client.events):
            moves = {move["type"]: move for move in client.legal if move["seat"] == 0}
            if "take" in moves:
                client.act("take", seat=0, position=moves["take"]["positions"][0])
            elif "guess" in moves:
                word = moves["guess"]["words"][0]
                client.act("guess", seat=0, word=word, text=solution(card, word))
            else:
                client.act("pass", seat=1)
    return code, token


def test_a_preset_keeps_chosen_levels_and_the_ending(visit):
    page = visit("/new", PHONE)
    page.get_by_label("Fiches pour Joueur 2").select_option("hard")
    page.click("summary")
    page.get_by_label("Quand tous ont fini").check()
    page.get_by_label("Enfants", exact=True).check()
    expect(page.get_by_label("Enfants", exact=True)).to_be_checked()
    with page.expect_request("**/api/tables") as request:
        page.click("text=Commencer")
    table = request.value.post_data_json
    assert [seat["level"] for seat in table["seats"]] == ["children", "hard"]
    assert (table["options"]["ending"], table["options"]["cards"]) == ("all", 1)


def test_past_games_keep_their_date_and_tell_the_result(visit, server):
    won, token = win(server, "Ana", "Bob")
    tables = {won: {"token": token, "at": LONG_AGO, "phase": "ended", "names": ["Ana", "Bob"]}}
    page = visit(f"/t/{won}", PHONE, settings={"tables": tables})
    page.wait_for_selector(".winner")
    page.get_by_label("Accueil").click()
    page.click("text=Vos parties")
    expect(page.locator(".past-game")).to_contain_text(re.compile(r"Ana a gagné\s: 36 – 0"))
    expect(page.locator(".past-game")).to_contain_text("14 nov. 2023")
    assert_accessible(page)


def test_a_solo_game_is_not_named_after_its_player(sit, server):
    page = sit(PHONE).page
    page.goto(server.url)
    expect(page.locator(".resume span")).to_have_text("Partie en solo")


def test_a_resigned_game_is_not_offered_to_resume(visit, server):
    code, host = server.table("Ana", "Bob")
    token = server.join(code, "Zoé")
    with server.connect(code, host) as client:
        client.act("start")
    page = visit(f"/t/{code}", settings={"tables": {code: {"token": token}}})
    page.wait_for_selector(".table")
    home = page.context.new_page()
    home.goto(server.url)
    expect(home.locator(".resume")).to_be_visible()
    with server.connect(code, token) as client:
        client.act("resign", seat=2)
    expect(home.locator(".resume")).to_have_count(0)
    home.click("text=Vos parties")
    expect(home.locator(".past-game")).to_contain_text("Vous avez abandonné")


def test_a_replay_never_says_moi_a_trouve(visit, server):
    code, token = win(server, "Moi")
    owner = visit(f"/t/{code}", settings={"tables": {code: {"token": token}}})
    owner.click("text=Revoir la partie")
    for page, told in ((owner, "Bravo, c’était bien"), (visit(owner.url), "Joueur 1 a trouvé")):
        page.get_by_label("Coup suivant").click()
        expect(page.locator(".status p")).to_contain_text(told)


@pytest.mark.parametrize("locale", ["fr-FR", "en-GB"])
def test_the_rules_give_no_word_away(visit, locale):
    text = visit("/rules", locale=locale).locator(".sample + p").inner_text()
    answer = re.search(r"[A-Z]{4,}", text)[0]
    assert answer not in {e.letters for name in BUILTIN_NAMES for e in load_deck(name).entries}


def test_a_pasted_private_link_is_followed_whatever_its_origin(visit, server):
    code, token = server.table("Ana", "Bob")
    link = f"http://192.168.1.7:8000/t/{code}#seat={server.invitation(code, token, 0, 'move')}"
    page = visit("/", PHONE)
    page.fill(".code-form input", f"Ma place : {link}")
    page.click("text=Rejoindre")
    page.click(".primary.big")
    expect(page.locator(".seats")).to_contain_text("sur cet écran")


def restore(page, path):
    with page.expect_file_chooser() as chooser:
        page.click("text=Ouvrir une sauvegarde")
    chooser.value.set_files(path)


def test_a_saved_file_merges_what_the_first_release_left_in_a_browser(visit, server, tmp_path):
    code, token = server.table("Ana", "Bob")
    deck = {"play": "p", "title": "CE2", "words": 9, "at": LONG_AGO}
    first_release = {
        "name": "Zoé",
        "theme": "dark",
        "preset": "children",
        "seen": {"classique": [7, 8]},
        "tables": {code: {"token": token, "at": time.time(), "phase": "lobby", "names": ["Ana"]}},
        "decks": {"old-key": deck},
    }
    old = visit("/", PHONE, settings=first_release)
    old.click("text=Sauvegarde")
    with old.expect_download() as saved:
        old.click("text=Enregistrer une sauvegarde")

    own = {"name": "Ana", "seen": {"classique": [9]}, "decks": {"new-key": deck | {"title": "CM1"}}}
    page = visit("/", PHONE, settings=own)
    page.click("text=Sauvegarde")
    cut = tmp_path / "cut.json"
    cut.write_bytes(saved.value.path().read_bytes()[:-20])
    restore(page, cut)
    expect(page.locator(".notice")).to_contain_text("abîmée")
    assert_accessible(page)
    restore(page, saved.value.path())
    expect(page.locator(".notice")).to_contain_text("tout est revenu")
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    assert (kept(page, "name"), kept(page, "seen")) == ("Ana", {"classique": [7, 8, 9]})
    page.goto(server.url + "/decks")
    for title in ("CE2", "CM1"):
        expect(page.get_by_text(title)).to_be_visible()
    page.goto(server.url)
    expect(page.get_by_label("Enfants", exact=True)).to_be_checked()
    page.click(".resume")
    expect(page.get_by_role("button", name="Commencer")).to_be_enabled()


@pytest.mark.parametrize(
    ("device", "script", "switches"),
    [(PHONE, None, 1), (PHONE, "delete Navigator.prototype.vibrate", 0), (DESKTOP, None, 0)],
)
def test_the_vibration_switch_is_only_where_there_is_a_motor(visit, device, script, switches):
    page = visit("/", device, script=script)
    page.get_by_label("Réglages").click()
    page.get_by_label("Grand texte").check()
    assert kept(page, "largeText") is True
    assert page.get_by_label("Vibrations").count() == switches


def test_a_first_visit_plays_express_and_another_choice_is_remembered(visit):
    page = visit("/", PHONE)
    for cards in (1, 2):
        with page.expect_request("**/api/tables") as request:
            page.click(".ticket .big")
        assert request.value.post_data_json["options"]["cards"] == cards
        page.wait_for_selector(".table")
        page.go_back()
        page.get_by_label("Classique").check()
        page.reload()


def test_the_home_pages_three_cells_fit_a_phone_and_can_be_scratched(visit):
    page = visit("/", PHONE)
    for foil in page.locator(".teaser .foil").all():
        box = foil.bounding_box()
        assert box["height"] > 44 and box["x"] + box["width"] < PHONE["viewport"]["width"]
    for _ in range(3):
        page.locator(".teaser button.foil:not(.rubbed)").first.press("Enter")
    expect(page.locator(".teaser")).to_contain_text("CHANCE")


def test_duplicate_for_two_people_opens_a_lobby_and_not_one_screen(visit):
    page = visit("/new", PHONE)
    page.get_by_label("Duplicate").check()
    with page.expect_request("**/api/tables") as request:
        page.click("text=Inviter les autres")
    assert len(request.value.post_data_json["seats"]) == 1
    page.click("summary:has-text('Options')")
    page.get_by_label("Illimité").click()
    expect(page.locator("summary", has_text="Options")).to_contain_text("Illimité")
    expect(page.get_by_text("Fin de la partie")).to_have_count(0)

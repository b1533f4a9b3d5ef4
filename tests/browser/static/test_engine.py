"""The static site's engine: its loading, its storage, and playing offline."""

import re
import shutil
from itertools import takewhile

import pytest
from playwright.sync_api import expect

from tests.browser.player import Player, play_out
from tests.browser.screens import PHONE, assert_accessible, open_page
from tests.browser.static.steps import FOLDER, SERVER, button, start_the_daily, stored
from tests.printing.reading import Pdf
from tests.static_site import FileHost, home_page_bytes

KEPT_OFFLINE = "() => navigator.serviceWorker.controller"
ASKS_TO_PERSIST = (
    "Object.assign(navigator.storage ?? {}, { persist: async () => self.persisted = 1 })"
)


@pytest.mark.timeout(600)
def test_playing_online_then_offline_and_a_list_shared_and_printed(host, visit):
    page = visit(service_workers="allow")
    assert home_page_bytes(page, host) <= 150_000
    page.click(".ticket .big")
    Player(page).until("act")
    # On a busy machine, the offline copy may take the wait for a quiet moment.
    needed = list(takewhile(lambda name: not name.endswith("sw.js"), host.asked))
    assert host.compressed_bytes(needed) <= 6_000_000
    play_out(Player(page))
    page.wait_for_function(KEPT_OFFLINE)
    assert not [name for name in host.asked if re.search("typst|calamine", name)]

    host.away = True
    page.goto(host.url)
    start_the_daily(page)
    Player(page).guess("une erreur")
    play_out(Player(page))
    drawing = "async () => (await fetch('art/1F994.svg')).text()"
    assert page.evaluate(drawing) == (host.root / FOLDER / "art" / "1F994.svg").read_text()
    page.goto(host.url + "?/decks")
    page.get_by_label("Ou collez vos mots").fill("hérisson\nchevaux\nlanterne : Elle éclaire")
    button(page, "Créer le jeu").click()
    button(page, "Partager").click()
    link = page.input_value(".words-link input")
    page.keyboard.press("Escape")

    host.away = False
    button(page, "Imprimer").click()
    with page.expect_download() as download:
        button(page, "Télécharger le PDF").click()
    pdf = Pdf(download.value.path().read_bytes())
    assert "éclaire" in pdf.text(0)

    pupil = visit(link)
    button(pupil, "Jouer en solo").click()
    Player(pupil).until("act")
    (code,) = pdf.qr_codes(0)
    stranger = visit(code)
    for number, word in enumerate(("herisson", "chevaux", "lanterne"), 1):
        stranger.get_by_role("textbox", name=f"Mot {number}").fill(word)
        stranger.keyboard.press("Enter")
    expect(stranger.locator(".found")).to_have_count(3)


def test_two_tabs_and_a_killed_one_lose_and_double_nothing(visit):
    one = visit()
    start_the_daily(one)
    other = one.context.new_page()
    other.goto(one.url)
    Player(other).until("act")
    moment = one.evaluate("Date.now() + 500")
    for tab in (one, other):
        tab.evaluate(
            "(at) => setTimeout(() => document.querySelector('.roll').click(), at - Date.now())",
            moment,
        )
    for tab in (one, other):
        Player(tab).until("scratch")
    assert len(stored(one, "round")) == 1
    other.close()

    url, context = one.url, one.context
    Player(one).scratch()
    one.wait_for_selector(".card-area .cell .clue")
    one.close()
    again = context.new_page()
    again.goto(url)
    again.wait_for_selector(".card-area .cell .clue")
    assert len(stored(again, "round")) == len(stored(again, "scratched")) == 1


def test_a_move_that_cannot_be_stored_is_not_shown_until_it_is(visit):
    page = visit(script=ASKS_TO_PERSIST)
    start_the_daily(page)
    assert page.evaluate("window.persisted")
    page.workers[0].evaluate("""() => {
      const { add } = IDBObjectStore.prototype;
      self.freeSpace = () => { IDBObjectStore.prototype.add = add; };
      IDBObjectStore.prototype.add = function (value) {
        const request = add.call(this, value);
        request.addEventListener("success", () => this.transaction.abort());
        return request;
      };
    }""")
    page.click(".roll")
    expect(page.locator(".engine-notices")).to_contain_text("manque sans doute de place")
    assert page.locator(".cell.due").count() == 0
    assert stored(page, "round") == []

    page.workers[0].evaluate("freeSpace()")
    Player(page).until("scratch")
    expect(page.locator(".engine-notices")).to_be_empty()
    assert len(stored(page, "round")) == 1


def test_a_browser_that_refuses_to_store_plays_and_is_told(host, visit):
    def without_storage(route):
        refusal = "indexedDB.open = () => { throw new DOMException('', 'SecurityError'); };"
        route.fulfill(body=refusal + route.fetch().text(), content_type="text/javascript")

    page = visit(host.url + "icon.svg")
    page.context.route("**/static/engine-*.js", without_storage)
    page.goto(host.url)
    expect(page.locator(".engine-notices")).to_contain_text("refuse d’enregistrer")
    button(page, "Fermer ce message").click()
    start_the_daily(page)


def test_what_cannot_work_here_says_why(host, visit):
    page = visit(script="delete window.WebAssembly")
    expect(page.locator(".engine-notices")).to_contain_text("ne peut pas faire tourner le jeu")
    page.goto(host.url + "?/c/ABCDEF")
    expect(page.get_by_role("link", name="play.example.org")).to_have_attribute(
        "href", f"{SERVER}/c/ABCDEF"
    )
    assert_accessible(page)


def test_a_new_version_comes_whole_and_between_games(root, chromium, tmp_path):
    site, faults = shutil.copytree(root / FOLDER, tmp_path / "site"), []

    def rewrite(name, old, new):
        (site / name).write_text((site / name).read_text().replace(old, new))

    def look_for_update():
        return page.evaluate("""async () => {
          const { installing } = await (await navigator.serviceWorker.ready).update();
          while (installing.state === "installing") await new Promise((go) => setTimeout(go, 20));
          return installing.state;
        }""")

    with FileHost(site) as host:
        page = open_page(chromium, host.url, PHONE, faults, service_workers="allow")
        start_the_daily(page)
        page.click(".roll")
        page.wait_for_function(KEPT_OFFLINE)

        rewrite("index.html", "<body", "<body data-new")
        rewrite("sw.js", '"page":"page-', '"page":"new-')
        rewrite("sw.js", '"kept":[', '"kept":["static/late.js",')
        assert look_for_update() == "redundant"
        (site / "static" / "late.js").write_text("")
        assert look_for_update() == "installed"

        page.reload()
        Player(page).until("scratch")
        assert page.locator("[data-new]").count() == 0
        host.away = True
        page.goto(host.url)
        page.wait_for_selector("[data-new] .ticket")
        page.context.close()
    assert faults == []


def test_a_player_who_has_moved_on_is_left_there_when_the_engine_comes(host, visit):
    page, held = visit(host.url + "icon.svg"), []
    page.context.route("**/static/engine-*.js", lambda route: held.append(route))
    page.goto(host.url)
    button(page, "Fiche du jour").click()
    page.get_by_role("link", name="Vos mots").click()
    page.get_by_label("collez vos mots").fill("cerise\ntambour\ngirafe")
    expect(page.get_by_text("Lecture de la liste…")).to_be_visible()
    held[0].continue_()
    page.context.unroute_all()
    page.wait_for_function("() => localStorage['nomeny.dailies']")
    expect(page.get_by_text("3 mots trouvés")).to_be_visible()
    page.reload()
    expect(page.get_by_label("collez vos mots")).to_have_value("cerise\ntambour\ngirafe")


def test_the_printers_download_does_not_follow_the_player_into_a_game(host, visit):
    page, held = visit(), []
    page.context.route("**/engine/typst*", lambda route: held.append(route))
    page.get_by_role("link", name="Imprimer").click()
    expect(page.locator(".engine-loading")).to_contain_text("impression")
    page.go_back()
    start_the_daily(page)
    assert held and page.locator(".engine-loading").count() == 0

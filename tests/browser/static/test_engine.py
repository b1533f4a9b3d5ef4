"""The static site, in a sub-folder of a host that only serves files."""

import base64
import json
import re
import shutil
from datetime import date
from itertools import takewhile

import pytest
from playwright.sync_api import expect

from nomeny.app.own_decks import links
from nomeny.app.own_decks.content import DeckContent, numbered
from nomeny.app.play.daily import bots_of_the_day
from nomeny.decks.homemade import ListedWord
from tests.browser.player import Player, play_out
from tests.browser.screens import PHONE, assert_accessible, open_page
from tests.browser.test_coming_back import CLIPBOARD, DECK, finish, shared
from tests.browser.test_home import kept, restore
from tests.printing.reading import Pdf
from tests.static_site import FileHost, build_site, home_page_bytes

FOLDER = "jeux/nomeny/"
SERVER = "https://play.example.org"
KEPT_OFFLINE = "() => navigator.serviceWorker.controller"
ASKS_TO_PERSIST = (
    "Object.assign(navigator.storage ?? {}, { persist: async () => self.persisted = 1 })"
)
STORED_EVENTS = """async () => {
  const done = (request) => new Promise((resolve) => {
    request.onsuccess = () => resolve(request.result);
  });
  const database = await done(indexedDB.open("nomeny"));
  const steps = await done(database.transaction("steps").objectStore("steps").getAll());
  database.close();
  return steps.flatMap(({ events }) => JSON.parse(events ? atob(events) : "[]"));
}"""


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    root = tmp_path_factory.mktemp("host")
    build_site(root / FOLDER, "--server", SERVER)
    return root


@pytest.fixture
def host(root):
    with FileHost(root, FOLDER) as host:
        yield host


@pytest.fixture
def visit(chromium, host):
    """As for a server: each call is another device, and no other host may be called."""
    pages, faults = [], []

    def visit(url=None, **options):
        pages.append(open_page(chromium, url or host.url, PHONE, faults, **options))
        return pages[-1]

    yield visit
    for page in pages:
        page.context.close()
    assert faults == []


def button(page, name):
    return page.get_by_role("button", name=name)


def start_the_daily(page):
    button(page, "Fiche du jour").click()
    Player(page).until("act")


def stored(page, kind):
    return [event for event in page.evaluate(STORED_EVENTS) if event["type"] == kind]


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


STORED_WORDS = STORED_EVENTS.replace(
    'steps.flatMap(({ events }) => JSON.parse(events ? atob(events) : "[]"))',
    "JSON.parse(atob(steps.find((step) => step.hands).hands))[0][0].words.map((w) => w.text)",
)


def test_a_list_is_practised_and_its_progress_kept(visit, host):
    words = numbered([ListedWord(text) for text in ("cerise", "tambour", "girafe", "montagne")])
    page = visit(f"{host.url}?/shared#deck={links.pack(DeckContent('Dictée', 'fr', words))}")
    page.get_by_role("link", name="S’entraîner").click()
    button(page, "C’est parti").press("Enter")
    player = Player(page)
    player.until("act")
    for done, word in enumerate(page.evaluate(STORED_WORDS)):
        expect(page.locator(".tray.closed")).to_have_count(done)
        player.until("act")
        player.guess(word)
    for _ in range(2):
        expect(page.locator(".known-count")).to_have_text("3 mots sus sur 4")
        page.reload()

"""A teacher and three pupils through two weeks, across a restart and a change of computer."""

import json
import sqlite3
from contextlib import closing

import psycopg
from playwright.sync_api import expect

from tests.browser.player import Player
from tests.browser.screens import PHONE, assert_accessible, press
from tests.live import Server
from tests.storage.conftest import location, postgres  # noqa: F401

WEEK_1 = "patience : l’art d’attendre\nseigneur : il règne sur ses terres\ngirafe : un long cou"
WEEK_2 = "cerise : petit fruit rouge\ntambour : on le bat\nmontagne : elle a un sommet"
# Both taps bear one time, and the second lands once the list has closed up.
SLOW_DOUBLE_TAP = """async ([clientX, clientY]) => {
  const tap = () => new MouseEvent("click", { bubbles: true, detail: 1, clientX, clientY });
  const [first, second] = [tap(), tap()];
  document.elementFromPoint(clientX, clientY).dispatchEvent(first);
  const listed = document.querySelector(".pupils").children;
  while (listed.length > 2) await new Promise(requestAnimationFrame);
  document.elementFromPoint(clientX, clientY).dispatchEvent(second);
}"""


def words_at(database, table):
    """Read a table's card in the store, as no pupil can."""
    query = f"SELECT hands FROM {{}}steps WHERE code = '{table}' AND hands IS NOT NULL"
    shared = database.startswith("postgres")
    with closing((psycopg if shared else sqlite3).connect(database)) as db:
        [hands] = db.execute(query.format("nomeny_" * shared)).fetchone()
    return [word["text"] for word in json.loads(hands)[0][0]["words"]]


def play_card(page, database, **typed):
    page.wait_for_selector(".table")
    player = Player(page)
    for done, word in enumerate(words_at(database, page.text_content("h1").split()[-1])):
        expect(page.locator(".tray.closed")).to_have_count(done)
        player.until("act")
        player.guess(typed.get(word, word))


def new_list(teacher, title, words):
    press(teacher, "Nouvelle liste")
    teacher.get_by_label("collez vos mots").fill(words)
    teacher.get_by_label("Titre").fill(title)
    press(teacher, "Créer le jeu")
    expect(teacher.get_by_role("heading", name=title)).to_be_visible()
    press(teacher, "Retour")


def set_homework(teacher):
    press(teacher, "Donner un devoir")
    press(teacher, "Donner ce devoir")
    expect(teacher.locator("dialog")).to_have_count(0)


def start_homework(pupil):
    pupil.get_by_role("link", name="Commencer").click()
    pupil.get_by_role("button", name="C’est parti").press("Enter")


def test_two_weeks(visit, location, tmp_path):  # noqa: F811
    with Server(location, log=tmp_path / "log") as server:
        teacher = visit(server.url)
        press(teacher, "Espace enseignant")
        press(teacher, "Créer mon espace")
        new_list(teacher, "Semaine 1", WEEK_1)
        with teacher.expect_download() as saved:
            press(teacher, "L’enregistrer dans un fichier")
        private_link = saved.value.path().read_text(encoding="utf-8").split()[-1]
        press(teacher, "Nouveau groupe")
        teacher.get_by_label("Nom du groupe").fill("CE2")
        teacher.get_by_label("Prénoms").fill("Léa\nLéa\n<b>Tom</b>")
        press(teacher, "Créer le groupe")
        set_homework(teacher)
        press(teacher, "Imprimer les billets")
        expect(teacher.locator(".slips h2")).to_have_text(["<b>Tom</b>", "Léa", "Léa (2)"])
        codes = teacher.locator(".slips b").all_inner_texts()
        press(teacher, "Retour")

        tom, lea, other = pupils = [visit(f"{server.url}/p#code={code}", PHONE) for code in codes]
        start_homework(lea)
        play_card(lea, location, patience="patiance")
        expect(lea.locator(".known-count")).to_have_text("2 mots sus sur 3")
        expect(lea.locator(".played-words s")).to_have_text("patiance")
        expect(lea.get_by_role("button", name="Fiche suivante")).to_be_disabled()
        lea.get_by_label("Recopie le mot patience").fill("patience")
        press(lea, "Fiche suivante")
        play_card(lea, location)
        press(lea, "J’ai fini")

        press(teacher, "Jouer en classe")
        press(teacher, "Ouvrir la classe")
        for pupil in pupils:
            press(pupil, "Rejoindre la classe")
        expect(teacher.locator(".pupils li")).to_have_count(3)
        press(teacher, "Distribuer la première fiche")
        play_card(tom, location, seigneur="segneur")
        expect(teacher.locator(".projected [role=status]")).to_have_text("1 sur 3 a fini")
        assert "girafe" not in teacher.content()
        press(teacher, "Arrêter la fiche et dévoiler")
        expect(teacher.locator(".shown-word b", has_text="girafe")).to_be_visible()
        press(teacher, "Voir le podium")
        expect(teacher.locator(".class-podium b")).to_have_text(["<b>Tom</b>"])
        expect(other.locator(".lesson-status")).to_contain_text("a arrêté la séance")
        press(teacher, "Résultats élève par élève")
        expect(teacher.locator(".pupil-grid tbody tr").first).to_contain_text("segneur")
        assert_accessible(teacher)
        teacher.close()

        server.kill()
        server.start()
        teacher = visit(private_link)
        new_list(teacher, "Semaine 2", WEEK_2)
        press(teacher, "CE2")
        press(teacher, "Devoir pour le")
        expect(teacher.locator(".pupil-grid tr", has_text="patiance")).to_contain_text("3/3")
        press(teacher, "mots à revoir")
        expect(teacher.get_by_role("heading", name="À revoir : Semaine 1")).to_be_visible()
        press(teacher, "Retour")
        expect(teacher.locator(".desk-deck")).to_have_count(3)
        press(teacher, "CE2")
        set_homework(teacher)

        # Léa borrows Tom's phone.
        press(tom, "Revenir à ma page")
        press(tom, "fermer ma page")
        tom.get_by_label("Tape le code").fill(codes[1].lower())
        press(tom, "Entrer")
        expect(tom.locator("h1")).to_have_text("Bonjour, Léa !")
        start_homework(tom)
        play_card(tom, location)
        expect(tom.locator(".known-count")).to_have_text("3 mots sus sur 3")
        teacher.get_by_role("link", name="Léa", exact=True).click()
        weeks = ["3 sus, 0 fragile", "patiance", "3 pas encore vus"]
        expect(teacher.locator(".pupil-week")).to_contain_text(weeks)
    assert "Traceback" not in (tmp_path / "log").read_text()


def test_a_double_tap_removes_one_pupil_and_a_shared_computer_asks_who_is_there(visit, server):
    made = server.http.post("/api/classes", json={}).json()
    for name in ("Ana", "Ana", "Ana"):
        server.http.post(f"/api/classes/{made['code']}/pupils", json={"name": name})
    teacher = visit(f"/c/{made['code']}", settings={"classes": [made | {"teacher": True}]})
    box = teacher.get_by_label("Retirer Ana (2)").bounding_box()
    teacher.evaluate(SLOW_DOUBLE_TAP, [box["x"] + 20, box["y"] + 20])
    pupil = visit(f"/c/{made['code']}", PHONE)
    pupil.get_by_label("Quel est ton prénom").fill("ana")
    press(pupil, "Entrer")
    press(pupil, "j’ai changé d’appareil")
    press(teacher, "C’est bien Ana (3)")
    expect(pupil.locator(".lesson-status h2")).to_have_text("Ana (3)")
    pupil.goto(f"{server.url}/c/{made['code']}")
    press(pupil, "Non, je suis quelqu’un d’autre")
    expect(pupil.get_by_label("Quel est ton prénom")).to_have_value("")
    expect(teacher.locator(".pupils li")).to_have_text(["Ana", "Ana (3)"])

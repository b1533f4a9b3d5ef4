"""What the static site's tests share."""

from playwright.sync_api import expect

from tests.browser.player import Player

FOLDER = "jeux/nomeny/"
SERVER = "https://play.example.org"
STORED_EVENTS = """async () => {
  const done = (request) => new Promise((resolve) => {
    request.onsuccess = () => resolve(request.result);
  });
  const database = await done(indexedDB.open("nomeny"));
  const steps = await done(database.transaction("steps").objectStore("steps").getAll());
  database.close();
  return steps.flatMap(({ events }) => JSON.parse(events ? atob(events) : "[]"));
}"""
STORED_WORDS = STORED_EVENTS.replace(
    'steps.flatMap(({ events }) => JSON.parse(events ? atob(events) : "[]"))',
    "JSON.parse(atob(steps.find((step) => step.hands).hands))[0][0].words.map((w) => w.text)",
)


def button(page, name):
    return page.get_by_role("button", name=name)


def start_the_daily(page):
    button(page, "Fiche du jour").click()
    Player(page).until("act")


def stored(page, kind):
    return [event for event in page.evaluate(STORED_EVENTS) if event["type"] == kind]


def find_the_words(page):
    """Finish the first game that this browser has stored, a Duplicate. Return its words."""
    player = Player(page)
    player.until("act")
    words = page.evaluate(STORED_WORDS)
    for done, word in enumerate(words):
        expect(page.locator(".tray.closed")).to_have_count(done)
        player.until("act")
        player.guess(word)
    return words

"""What a teacher controls in a lesson, in either mode."""

import json
from pathlib import Path

import pytest

from nomeny.app.classes.views import podium
from nomeny.storage import Document, Step
from tests.live import refusal
from tests.school import (
    DUPLICATE,
    WORDS,
    Caller,
    Seat,
    Teacher,
    all_stored,
    killed_after,
    made_up,
    new_deck,
    seat_in,
)
from tests.simulated import DAY

SHEET = {"pace": "together", "cards": 1, "ending": "all"}
BOTH_MODES = pytest.mark.parametrize("options", [SHEET, DUPLICATE], ids=["sheet", "duplicate"])


class Lesson:
    """A one-off class, with no desk."""

    def __init__(self, site, *names, options=SHEET, words=WORDS, start=True, **body):
        self.site, self.deck = site, new_deck(site, words)
        body = {"deck": self.deck["edit"], "options": options} | body
        made = Caller(site).post("classes", **body)
        self.code, self.teacher = made["code"], Caller(site, made["token"])
        self.path = f"classes/{self.code}"
        self.pupils = [self.join(name) for name in names]
        if start:
            self.order("start")

    def knock(self, name, **body):
        return Caller(self.site).send("POST", f"{self.path}/pupils", name=name, **body)

    def join(self, name, **body):
        return Caller(self.site, self.knock(name, **body).json()["token"])

    def order(self, what, **body):
        return self.teacher.post(f"{self.path}/{what}", **body)

    def seats(self):
        return [seat_in(pupil, self.code) for pupil in self.pupils]

    def view(self):
        return self.teacher.get(self.path)

    def by_name(self):
        view = self.view()
        seated = (pupil for table in view["tables"] for pupil in table["pupils"])
        return {pupil["name"]: pupil for pupil in (*view["waiting"], *seated)}


@BOTH_MODES
def test_stopping_ends_play_tells_the_pupils_and_fixes_the_results(site, options):
    lesson = Lesson(site, "Ana", "Bob", options=options)
    ana, bob = lesson.seats()
    ana.guess(ana.words[0])
    bob.guess(bob.words[1], "zzz")
    words = lesson.order("stop")["words"]
    assert [(w["text"], w["found"]) for w in words] == [(bob.words[1], 0), (ana.words[0], 1)]
    assert bob.device.view["outcome"]["reason"] == "stopped"
    assert bob.device.refusal("guess", bob.number, word=2, text=bob.words[1]) == "game_over"
    assert bob.device.refusal("rematch") == "host_only"
    site.restart()
    assert lesson.view()["words"] == words and lesson.pupils[1].get(lesson.path)["stopped"]


def test_a_stand_in_bots_words_are_not_the_pupils(site):
    lesson = Lesson(site, "Ana", "Bob", table_size=2)
    host, absent = sorted(lesson.seats(), key=lambda seat: seat.number)
    name = host.device.view["seats"][1]["name"]
    absent.guess(absent.words[0])
    absent.device.close()
    host.act("stand_in", target=1)
    while sum(e["right"] for e in host.device.of_type("guessed")) < 3:
        site.wait(5)
    assert lesson.by_name()[name]["words"] == 1
    words = lesson.order("stop")["words"]
    assert [(word["text"], word["wrong"]) for word in words] == [(absent.words[0], [])]
    assert lesson.by_name()[name].items() >= {"words": 1, "score": 12}.items()


@BOTH_MODES
def test_the_code_gives_no_play_link(site, options):
    lesson = Lesson(site, "Ana", options=options)
    [ana] = lesson.seats()
    lesson.order("stop")
    heard = [Caller(site).get(lesson.path), lesson.pupils[0].get(lesson.path), ana.device.messages]
    heard += [site.look(ana.table), lesson.pupils[0].get(f"tables/{ana.table}/record")]
    assert lesson.deck["play"] not in json.dumps(heard)


@BOTH_MODES
def test_rename_remove_and_lock_work_after_the_start(site, options):
    lesson = Lesson(site, "Rude", "Bob", options=options)
    rude, bob = lesson.seats()
    lesson.teacher.ask("PATCH", f"{lesson.path}/pupils/1", name="bob")
    assert rude.device.view["seats"][rude.number]["name"] == "bob (2)"
    crowd = [lesson.join("Pest") for _ in range(58)]
    assert refusal(lesson.knock("Eve")) == (409, "class_full")
    lesson.order("lock", locked=True)
    for number in (1, 1, *range(3, 61)):
        lesson.teacher.ask("DELETE", f"{lesson.path}/pupils/{number}")
    assert list(lesson.by_name()) == ["Bob"] and rude.device.dismissed
    assert refusal(crowd[0].send("GET", lesson.path)) == (401, "bad_token")
    assert refusal(lesson.knock("Pest")) == (403, "class_locked")
    assert len(site.store.tables) == 1 and "Pest" not in all_stored(site)
    bob.guess(bob.words[0])
    lesson.order("lock", locked=False)
    assert lesson.knock("Eve").is_success
    lesson.order("stop")
    site.restart()
    assert "Rude" not in all_stored(site) and lesson.by_name()["Bob"]["words"] == 1


@BOTH_MODES
def test_a_pupil_on_another_device_gets_their_seat_once_the_teacher_agrees(site, options):
    lesson = Lesson(site, "Léa", "Léa", options=options)
    _, second = lesson.seats()
    assert sorted(lesson.by_name()) == ["Léa", "Léa (2)"]
    assert refusal(lesson.knock("LEA", namesake="ask")) == (409, "name_taken")
    refused = lesson.join("LEA", namesake="same")
    lesson.order(f"returns/{lesson.view()['returns'][0]['id']}", pupil=None)
    assert refusal(refused.send("GET", lesson.path)) == (401, "bad_token")
    phone = lesson.join("lea", namesake="same")
    assert phone.get(lesson.path).items() >= {"name": None, "table": None}.items()
    [asking] = lesson.view()["returns"]
    assert asking["pupils"] == [1, 2]
    assert lesson.order(f"returns/{asking['id']}", pupil=2)["returns"] == []
    back = seat_in(phone, lesson.code)
    assert (back.table, back.number) == (second.table, second.number)
    assert second.device.dismissed and len(lesson.by_name()) == 2


@BOTH_MODES
def test_words_deleted_after_opening_do_not_stop_the_start(site, options):
    words = made_up(24)
    lesson = Lesson(site, *"ABCD", options=options | {"cards": 2}, words=words, start=False)
    gone = [{"id": f"w{n}", "before": {"text": word}} for n, word in enumerate(words, 1) if n > 3]
    Caller(site, lesson.deck["edit"]).ask("PATCH", "editor", words=gone)
    lesson.order("start")
    lesson.pupils.append(lesson.join("Late"))
    assert {word for seat in lesson.seats() for word in seat.words} == set(words[:3])


@BOTH_MODES
@pytest.mark.parametrize("writes", range(8))
def test_a_kill_during_the_start_leaves_no_name_at_a_stray_table(site, options, writes):
    lesson = Lesson(site, "Ana", "Bob", options=options, table_size=1, start=False)
    with killed_after(site, writes):
        lesson.teacher.send("POST", f"{lesson.path}/start")
    site.restart()
    lesson.order("start")
    known = {seat.table for seat in lesson.seats()}
    named = {
        c
        for c, steps in site.store.tables.items()
        if b'"places"' in b"".join(s.room for s in steps)
    }
    assert named == known and len(known) == 2


def test_the_class_plays_the_same_cards_and_dice_and_no_open_word_is_projected(site):
    words = made_up(20)
    lesson = Lesson(site, *"ABCDE", options=DUPLICATE, words=words, cards=7)
    played = []
    for card in range(1, 8):
        seats = lesson.seats()
        for seat in seats:
            seat.act("roll")
        assert all(seat.card == seats[0].card for seat in seats)
        assert len({json.dumps(seat.device.of_type("round")) for seat in seats}) == 1
        for place, seat in enumerate(seats[:3]):
            seat.act("scratch", cell=seat.device.may("scratch")["cells"][0])
            while due := seat.device.may("scratch"):
                seat.act("scratch", cell=due["cells"][0])
            for word in seat.words[place:]:
                seat.guess(word)
        view = lesson.view()
        assert [word["found"] for word in view["card_words"]] == [1, 2, 3]
        assert not any(word in json.dumps(view) for word in words)
        shown = lesson.order("reveal", card=card)["card_words"]
        assert [word["text"] for word in shown] == seats[0].words and seats[4].device.ended
        played += seats[0].words
        lesson.order("next", card=card)
        view = lesson.order("next", card=card)
        assert view["card"] == min(card + 1, 7)
    assert set(played) == set(words) and view["stopped"]
    assert [step["names"] for step in view["podium"]] == [["A"], ["B"], ["C"]]


def test_a_latecomer_waits_for_the_next_card_once_the_words_are_shown(site):
    lesson = Lesson(site, "Ana", options=DUPLICATE)
    lesson.order("reveal", card=1)
    late = lesson.join("Bob")
    assert late.get(lesson.path)["table"] is None
    lesson.order("next", card=1)
    assert seat_in(late, lesson.code).words == lesson.seats()[0].words


def test_a_play_link_cannot_open_a_class_to_read_the_answers(site):
    deck = new_deck(site)
    made = Caller(site).post("classes", deck=deck["play"], options=DUPLICATE)
    teacher, path = Caller(site, made["token"]), f"classes/{made['code']}"
    Caller(site).post(f"{path}/pupils", name="Ana")
    teacher.post(f"{path}/start")
    assert not any(
        word in json.dumps(teacher.post(f"{path}/stop"), ensure_ascii=False) for word in WORDS
    )
    assert refusal(teacher.send("GET", f"results/{made['code']}")) == (403, "editor_only")


@pytest.mark.parametrize(
    ("scores", "named"),
    [
        ([9], 1),
        ([9, 3], 0),
        ([9, 9], 2),
        ([9, 6, 3], 1),
        ([9, 9, 3], 0),
        ([9, 8, 7, 6, 5, 4], 3),
        ([0, 0], 0),
    ],
)
def test_a_podium_never_tells_who_came_last(scores, named):
    steps = podium([{"name": str(at), "score": score} for at, score in enumerate(scores)])
    assert [name for step in steps for name in step["names"]] == list(map(str, range(named)))


def stored_by_the_first_release(site):
    old = json.loads((Path(__file__).parents[1] / "storage/formats/1/classes.json").read_bytes())
    for code, number, at, move_id, *parts in old["steps"]:
        step = Step(
            number, at, move_id and bytes.fromhex(move_id), *(p and p.encode() for p in parts)
        )
        site.store.tables.setdefault(code, []).append(step)
    for kind, key, version, body in old["documents"]:
        site.store.files[kind, key] = Document(key, version, body.encode())
    site.clock_error = old["at"] - site.clock.time()
    return old


def test_classes_stored_by_the_first_release_still_open_and_move_to_a_desk(site):
    old = stored_by_the_first_release(site)
    lobby, playing = old["lobby"], old["playing"]
    Caller(site, lobby["token"]).post(f"classes/{lobby['code']}/start")
    assert seat_in(Caller(site, lobby["pupils"]["Zoé"]), lobby["code"]).device.may("roll")
    assert seat_in(Caller(site, playing["pupils"]["Ana"]), playing["code"]).device.may("roll")
    teacher = Teacher(site)
    held = [
        {"code": playing["code"], "token": playing["token"]},
        {"code": lobby["code"], "token": "x"},
    ]
    desk = teacher.post("desk/holdings", decks=[old["deck"]["edit"], "edit-gone"], classes=held)
    assert [each["title"] for each in (*desk["decks"], *desk["lessons"])] == ["Semaine 1"] * 2
    words = teacher.post(f"classes/{playing['code']}/stop")["words"]
    assert [(word["found"], word["wrong"]) for word in words] == [(0, ["zzz"]), (1, [])]
    site.restart(down_for=3 * DAY, keep_days=1)
    assert not site.store.tables and teacher.marks(playing["code"])["Bob"][old["found"]] == "known"


@pytest.mark.parametrize("erased", ["", "/pupils/1"], ids=["class", "pupil"])
def test_erasing_reaches_the_rematches_that_the_first_release_allowed(site, erased):
    playing = stored_by_the_first_release(site)["playing"]
    [(code, steps)] = site.store.tables.items()
    room = json.loads(steps[0].room)
    for following in ("DDDDDD", "CCCCCC"):
        linked = json.dumps(room | {"rematch": following}).encode()
        site.store.tables[code].append(Step(len(site.store.tables[code]) + 1, 0, room=linked))
        site.store.tables[code := following] = steps[:2]
    teacher, path = Caller(site, playing["token"]), f"classes/{playing['code']}"
    teacher.post(f"{path}/stop")
    assert all_stored(site).count('"Ana"') > 3
    assert teacher.send("DELETE", path + erased).is_success
    assert '"Ana"' not in all_stored(site)


@pytest.mark.parametrize("link", ["edit", "play"])
@pytest.mark.parametrize("place", ["class", "table"])
def test_an_own_decks_stub_shows_only_where_its_editor_opened(site, place, link):
    body = {"deck": new_deck(site)[link], "options": SHEET | {"judge": "neighbour"}}
    if place == "class":
        made = Caller(site).post("classes", **body)
        path = f"classes/{made['code']}"
        tokens = [Caller(site).post(f"{path}/pupils", name=name)["token"] for name in "AB"]
        code = Caller(site, made["token"]).post(f"{path}/start")["tables"][0]["code"]
    else:
        code, host = site.table("A", **body)
        tokens = [host, site.join(code, "B")]
        site.connect(code, host).act("start")
    judge, judged = (Seat(site, code, token) for token in tokens)
    judged.act("guess", word=1, text="zzz")
    judge.device.attempt("scratch", judge.number, cell="S1")
    heard = json.dumps(judge.device.messages, ensure_ascii=False)
    assert (judged.words[0] in heard) == (link == "edit")

"""Scratching and seeing."""

import re
from io import BytesIO
from itertools import islice

import pytest
from PIL import Image, ImageChops, ImageOps
from playwright.sync_api import expect

from tests.browser.player import FOIL, Finger, due_in, nothing_left, zigzag
from tests.browser.screens import DESKTOP, PHONE, TABLET, assert_accessible

_ALPHA_AT = """([x, y]) => {
  const canvas = document.querySelector(".rubbed canvas");
  const at = [x * canvas.width, y * canvas.height];
  return canvas.getContext("2d").getImageData(...at, 1, 1).data[3];
}"""
_SMALL_TARGETS = """() => [...document.querySelectorAll("button, input, a")]
  .filter((each) => each.checkVisibility() && !each.disabled && !each.closest("[inert]"))
  .map((each) => [each.outerHTML.slice(0, 90), each.getBoundingClientRect()])
  .filter(([, box]) => Math.min(box.width, box.height) < 43.9)"""
_SMALLEST_TRAY_TEXT = """() => Math.min(...[...document.querySelectorAll(".trays *")]
  .filter((each) => each.checkVisibility() && each.textContent && !each.children.length)
  .map((each) => parseFloat(getComputedStyle(each).fontSize)))"""
_SCROLLING = """() => [...document.querySelectorAll("html, .table-frame *")]
  .filter((each) => /auto|scroll/.test(getComputedStyle(each).overflowY) || each.tagName == "HTML")
  .filter((each) => each.scrollHeight > each.clientHeight + 1).map((each) => each.className)"""
_SLOW_NETWORK = """const send = WebSocket.prototype.send, held = [];
WebSocket.prototype.send = function (data) {
  if (data.includes('"act"')) held.push(() => send.call(this, data));
  else send.call(this, data);
};
window.deliver = () => held.splice(0).forEach((each) => each());"""


def choice_in_the_grid(client):
    cells = (client.may("scratch") or {}).get("cells", [])
    return len(cells) > 1 and cells[0][0] in "ABCDEF"


def at(box, x, y):
    return box["x"] + box["width"] * x, box["y"] + box["height"] * y


@pytest.mark.parametrize("device", [PHONE, TABLET, DESKTOP], ids=["phone", "tablet", "desktop"])
def test_foil_comes_off_under_the_finger_and_stays_off_when_the_screen_turns(sit, device):
    player = sit(
        device, lambda client: client.may("scratch"), device_scale_factor=3, has_touch=True
    )
    page, finger = player.page, Finger(player.page)
    name = page.locator(".cell.due").first.get_attribute("data-cell")
    cell = page.locator(f".card [data-cell={name}]")
    # Time stands still, so that the foil does not finish itself while the test looks at it.
    page.clock.install()
    page.clock.pause_at(2_000_000_000)
    box = cell.bounding_box()
    finger.draw(at(box, 0.15, 0.2), at(box, 0.5, 0.2), at(box, 0.85, 0.2))
    page.clock.run_for(100)
    expect(cell.locator(".clue")).to_be_attached()
    assert [page.evaluate(_ALPHA_AT, point) for point in ([0.5, 0.2], [0.5, 0.8])] == [0, 255]
    finger.touch("touchEnd")
    expect(page.locator(".trays :is(.piece, .things img, .texts p)")).to_have_count(0)

    width, height = device["viewport"].values()
    page.set_viewport_size({"width": height, "height": width})
    cell.scroll_into_view_if_needed()
    box, scrolled = (
        cell.bounding_box(),
        page.evaluate("document.querySelector('.card-scroll').scrollTop"),
    )
    finger.draw(at(box, 0.2, 0.85), at(box, 0.2, 0.6))
    probes = ([0.5, 0.2], [0.2, 0.75], [0.8, 0.8])
    assert [page.evaluate(_ALPHA_AT, point) for point in probes] == [0, 0, 255]
    for point in zigzag(box):
        finger.touch("touchMove", point)
    finger.touch("touchEnd")
    expect(cell.locator(".foil")).to_have_count(0)
    assert page.evaluate("document.querySelector('.card-scroll').scrollTop") == scrolled
    assert page.evaluate("[scrollY, getSelection().toString()]") == [0, ""]


def test_foil_comes_off_under_the_finger_on_a_zoomed_and_scrolled_page(visit):
    page = visit("/", PHONE, device_scale_factor=2)
    finger, foil = Finger(page), page.locator(".teaser button.foil").first
    foil.wait_for()
    page.evaluate("scrollTo(0, 70)")
    box = foil.bounding_box()
    finger.screen.send("Emulation.setPageScaleFactor", {"pageScaleFactor": 2})
    page.clock.install()
    page.clock.pause_at(2_000_000_000)
    finger.draw(at(box, 0.8, 0.85), at(box, 0.8, 0.5), at(box, 0.8, 0.15))
    page.clock.run_for(100)
    assert [page.evaluate(_ALPHA_AT, point) for point in ([0.8, 0.5], [0.2, 0.5])] == [0, 255]
    assert page.evaluate("[scrollY, visualViewport.scale]") == [70, 2]


def test_the_foil_is_only_scuffed_until_its_clue_comes_and_then_crumbles(sit):
    page = sit(PHONE, due_in("L"), script=_SLOW_NETWORK, reduced_motion="no-preference").page
    cell, finger = page.locator(".zoom [data-cell=L1]"), Finger(page)
    cell.hover()
    finger.draw(*zigzag(cell.bounding_box()))
    finger.touch("touchEnd")
    expect(cell.locator(".rubbed")).to_have_css("background-image", re.compile("foil"))
    page.evaluate("deliver()")
    expect(page.locator(".card .lottery .clue")).to_have_count(1)
    expect(page.locator(".rubbed, .flakes")).to_have_count(0)


def test_the_foil_is_whole_again_when_a_teammate_was_quicker_on_another_cell(sit, server):
    player = sit(PHONE, choice_in_the_grid, script=_SLOW_NETWORK)
    page, finger = player.page, Finger(player.page)
    with server.connect(player.code, player.token) as teammate:
        mine, theirs, *_ = teammate.may("scratch")["cells"]
        cell = page.locator(f".card [data-cell={mine}]")
        finger.draw(*zigzag(cell.bounding_box()))
        finger.touch("touchEnd")
        expect(cell.locator(".rubbed")).to_be_attached()
        teammate.act("scratch", cell=theirs)
    page.evaluate("deliver()")
    expect(page.locator(f".card [data-cell={theirs}] .clue")).to_be_attached()
    expect(page.locator(".rubbed")).to_have_count(0)
    expect(cell.locator(".clue")).to_have_count(0)


def test_the_table_waits_for_the_finger_that_hides_the_clue(sit):
    page = sit(PHONE, due_in("L")).page
    cell, finger = page.locator(".zoom [data-cell=L1]"), Finger(page)
    box = cell.bounding_box()
    page.clock.install()
    page.clock.pause_at(2_000_000_000)
    finger.draw(at(box, 0.5, 0.5))
    expect(cell.locator(".opened")).to_be_attached()
    for point in zigzag(box):
        finger.touch("touchMove", point)
    page.clock.run_for(100)
    assert page.evaluate(_ALPHA_AT, [0.02, 0.98]) == 0
    expect(page.get_by_role("log")).to_be_empty()
    finger.touch("touchEnd")
    expect(page.get_by_role("log")).not_to_be_empty()


def test_a_second_cell_touched_in_mid_scratch_keeps_its_foil(sit):
    page = sit(PHONE, due_in("L"), script=_SLOW_NETWORK).page
    finger = Finger(page)
    for name in ("L1", "L2"):
        finger.draw(*islice(zigzag(page.locator(f".zoom [data-cell={name}]").bounding_box()), 2))
        finger.touch("touchEnd")
    expect(page.locator(".rubbed")).to_have_count(1)
    page.evaluate("deliver()")
    expect(page.locator(".card .cell:has(.clue)[data-cell^=L]")).to_have_attribute(
        "data-cell", "L1"
    )


def test_a_finger_that_runs_on_does_not_scratch_the_next_cell(visit):
    page = visit("/", PHONE)
    first, second, last = (page.locator(f".teaser [data-cell=A{row}]") for row in (1, 2, 3))
    last.tap()
    expect(last.locator(".foil")).to_have_count(0)
    finger = Finger(page)
    finger.draw(*zigzag(first.bounding_box()))
    expect(first.locator(".foil")).to_have_count(0)
    for point in zigzag(second.bounding_box()):
        finger.touch("touchMove", point)
    finger.touch("touchEnd")
    expect(page.locator(".teaser .clue")).to_have_count(2)


def test_a_tap_or_the_setting_scratches_at_once(sit):
    player = sit(PHONE, due_in("L"))
    player.page.locator(FOIL).first.tap()
    expect(player.page.locator(".card .lottery .clue")).to_have_count(1)

    def one_cell(client):
        return len((client.may("scratch") or {}).get("cells", [])) == 1

    page = sit(PHONE, one_cell, settings={"autoScratch": True}).page
    expect(page.get_by_role("log")).to_contain_text("Vous découvrez")


@pytest.mark.parametrize("stop", [due_in("L"), due_in("P"), nothing_left], ids=["L", "P", "bare"])
def test_a_phone_has_large_targets_and_readable_trays(sit, stop):
    page = sit(PHONE, stop).page
    for word in (1, 2, 3):
        page.click(f".tabs .word-{word}")
        assert page.evaluate(_SMALL_TARGETS) == []
        assert page.evaluate(_SMALLEST_TRAY_TEXT) >= 14
    assert_accessible(page)


def test_enlarged_films_hide_the_card_behind_them(sit):
    def one_word_found_then_a_film(client):
        if not any(event["type"] == "guessed" for event in client.events):
            client.act("guess", word=1, text="Boxe")
            while take := client.may("take"):
                client.act("take", position=take["positions"][0])
        return due_in("P")(client)

    page = sit(PHONE, one_word_found_then_a_film).page
    films = page.locator(".zoom .film")
    expect(films).to_have_count(3)
    expect(page.locator(".zoom .film.found")).to_have_count(1)
    before = [film.screenshot() for film in films.all()]
    # Away from its rounded corners, a film must not change with what lies under it.
    page.locator(".over-card").evaluate("(veil) => { veil.style.background = 'magenta'; }")
    for film, old in zip(films.all(), before, strict=True):
        pictures = (Image.open(BytesIO(each)).convert("RGB") for each in (old, film.screenshot()))
        assert not ImageOps.crop(ImageChops.difference(*pictures), 4).getbbox()


def test_a_laptop_shows_the_whole_table_and_the_trays_gather_every_clue(sit):
    page = sit(DESKTOP, nothing_left).page
    assert page.evaluate(_SCROLLING) == []
    tray = page.locator(".tray.word-1")
    joined = "1 minute de repos… après 2 ou 3 minutes de jeu"
    expect(tray.locator(".texts p")).to_have_text(["Bandage aux mains", joined])
    expect(tray.locator(".things img")).to_have_count(2)
    expect(tray.get_by_role("img", name="Pellicule")).to_have_text("BOXE")

    def pieces():
        boxes = {each.inner_text(): each.bounding_box() for each in tray.locator(".piece").all()}
        return "".join(sorted(boxes, key=lambda letter: boxes[letter]["x"]))

    assert pieces() == "OXEB"
    tray.get_by_text("B", exact=True).first.drag_to(
        tray.get_by_text("O", exact=True).first, target_position={"x": 5, "y": 20}
    )
    assert pieces() == "BOXE"
    tray.locator(".piece", has_text="E").press("ArrowLeft")
    assert pieces() == "BOEX"

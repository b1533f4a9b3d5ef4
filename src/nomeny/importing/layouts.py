"""Lists typed for the eye, with no table behind them: words in a run, or above their clues."""

import re

from .headers import meaning_of, names_a_part_of_speech, sounds_like_a_title
from .model import MAX_COLUMNS, Row
from .spellings import is_one_word, looks_like_a_word

_MOST_LINES = 2000
_LONGEST_TEXT = 100_000
"""Nobody types more: a longer text is a table, and is not searched."""
_BETWEEN_WORDS = re.compile(r"[,;] | [-–—•/] ")
_TIGHT_COMMA = re.compile(r",(?=\S)")
_BEFORE_THE_LAST = re.compile(r" (?:et|and) ")
_ALIGNED = re.compile(r"(?<=\S) {2,}(?=\w)")
_SEPARATOR = re.compile(r"[\t,;|:=→]| [-–—] ")


def typed_rows(text: str) -> list[Row] | None:
    """Return the rows of a list laid out without a separator, or None if it is not one."""
    if len(text) > _LONGEST_TEXT or text.count("\n") > _MOST_LINES or "\t" in text:
        return None
    numbered = enumerate(text.split("\n"), 1)
    lines = [Row(number, [line.strip()]) for number, line in numbered if line.strip()]
    titles = []
    while len(lines) > 1 and _is_a_title(lines[0].cells[0]):
        titles.append(lines.pop(0))
    rows = lines and (_in_runs(lines) or _aligned(lines) or _above_their_clues(lines))
    return titles + rows if rows else None


def _is_a_title(line: str) -> bool:
    if line.endswith(":"):
        return sounds_like_a_title(line) or not is_one_word(line)
    return sounds_like_a_title(line) and len(_run(line)) < 3 and not re.search(r"[,;]\S", line)


def _run(line: str) -> list[str]:
    label, colon, rest = line.partition(":")
    if colon and (sounds_like_a_title(label) or names_a_part_of_speech(label)):
        line = rest
    line = " ".join(line.split()).strip(",;. ")
    # One sign throughout: `happy - glad, merry` is a word and its definition.
    sign = _BETWEEN_WORDS.search(line)
    *first, last = line.split(sign.group()) if sign else [line]
    return [*first, *_BEFORE_THE_LAST.split(last, maxsplit=1)] if first else [last]


def _in_runs(lines: list[Row]) -> list[Row] | None:
    """`hibou, fenêtre, château et cerise`, on one line or several."""
    texts = [line.cells[0] for line in lines]
    runs = [_run(_TIGHT_COMMA.sub(", ", text) if len(texts) == 1 else text) for text in texts]
    if len(runs) == len(runs[0]) == 1 and not looks_like_a_word(texts[0]):
        runs = [runs[0][0].split()] if not _SEPARATOR.search(runs[0][0]) else runs
    words = [word for run in runs for word in run]
    # Three to a line are as likely a word and its two clues.
    runs_on = len(runs) == 1 or len(runs[0]) > 3 or texts[0].endswith(",") or ":" in texts[0]
    if (
        not runs_on
        or any(len(run) < 3 for run in runs[:-1] or runs)
        or sum(meaning_of(word) is not None for word in runs[0]) > 1
        or any(_SEPARATOR.search(word) or word.count(" ") > 3 for word in words)
        or sum(map(is_one_word, words)) < 0.75 * len(words)
    ):
        return None
    return [Row(line.number, [word]) for line, run in zip(lines, runs, strict=True) for word in run]


def _aligned(lines: list[Row]) -> list[Row] | None:
    """Columns made with the space bar."""
    rows = [Row(number, _ALIGNED.split(cells[0])) for number, cells in lines]
    if not all(len(cells) <= MAX_COLUMNS and all(map(is_one_word, cells)) for _, cells in rows):
        rows = [Row(number, _ALIGNED.split(cells[0], maxsplit=1)) for number, cells in lines]
    elif len(rows[0].cells) > 3 and not any(map(meaning_of, rows[0].cells[:2])):
        # As in a run, three to a line are as likely a word and its two clues.
        return [Row(number, [word]) for number, cells in rows for word in cells]
    split = [row for row in rows if len(row.cells) > 1 and not _SEPARATOR.search(row.cells[0])]
    words = sum(looks_like_a_word(row.cells[0]) for row in split)
    return rows if words > max(1, 0.7 * len(rows)) else None


def _above_their_clues(lines: list[Row]) -> list[Row] | None:
    """A word on one line, and its definition on the next."""
    words = [line.cells[0].removesuffix(":") for line in lines[::2]]
    clues = [line.cells[0] for line in lines[1::2]]
    if (
        len(words) != len(clues)
        or len(words) < 2
        or not all(map(looks_like_a_word, words))
        or any(map(_SEPARATOR.search, words))
        or any(map(is_one_word, clues))
        or sum(map(looks_like_a_word, clues)) * 2 > len(clues)
    ):
        return None
    pairs = zip(lines[::2], clues, strict=True)
    return [Row(line.number, [*line.cells, clue]) for line, clue in pairs]

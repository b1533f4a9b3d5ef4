"""Lists typed for the eye, with no table behind them: words in a run, or above their clues."""

import re
from collections.abc import Callable, Sequence
from itertools import pairwise

from .grid import MOST_ROWS_WITH_TITLES, Grid, share
from .headers import is_heading, meaning_of, sounds_like_a_title, starts_with_a_school_day
from .labels import BETWEEN_WORD_AND_CLUE, is_a_label
from .languages import differ_in_language, guess_language, is_known
from .lines import split_after_word, split_into_words, split_typed
from .model import MAX_COLUMNS, Layout, Row
from .notation import BULLET, are_alike, is_one_word, looks_like_a_word
from .paragraphs import above_paragraphs, in_fields, under_headings

_MOST_LINES = 4 * MOST_ROWS_WITH_TITLES
_LINES_TRIED = 200
_LONGEST_LINE = 20_000
_BETWEEN_WORDS = re.compile(r"[,;] | [-–—•/] ")
_BETWEEN_PAIRS = re.compile(r"\t| {2,}|;| \| | / |,")
_BEFORE_A_NUMBER = re.compile(r"(?<=[^\s,;])[\s,;]++(?=\d{1,3}[.)])")
_TIGHT_COMMA = re.compile(r",(?=\S)")
_BEFORE_THE_LAST = re.compile(r" (?:et|and) ")
_ALIGNED = re.compile(r"(?<=\S) {2,}(?=\w)")
_SEPARATOR = re.compile(r"[\t,;|:=→]| [-–—] ")
_SET_OFF = re.compile(r"\*\*([^*]+)\*\* +(?=[\w(«])|([^a-zà-ÿ]{3,40}) (?=[A-ZÀ-Ý]?['’ ]?[a-zà-ÿ])")

_Rows = list[Row] | None


def typed_grid(text: str, layout: Layout | None, has_columns: bool) -> Grid | None:
    """Return the rows of a list laid out without a separator, or None if it is not one."""
    numbered = enumerate(text.split("\n", _MOST_LINES), 1)
    lines = [Row(number, [line.strip()]) for number, line in numbered if line.strip()]
    if (
        not lines
        or lines[-1].number > _MOST_LINES
        or max(len(n.cells[0]) for n in lines) > _LONGEST_LINE
    ):
        return None
    if layout in (None, "pairs") and (glossary := under_headings(lines)):
        return glossary
    if layout in (None, "rows") and (fields := in_fields(lines)):
        return fields
    start = next((at for at, line in enumerate(lines) if not _is_a_title(line.cells[0])), 0)
    titles, lines = lines[:start], lines[start:]
    if layout == "pairs":
        return Grid(titles + (above_paragraphs(lines) or _in_pairs(lines)), "none", "pairs")
    ways: list[tuple[Callable[[list[Row]], _Rows], Layout]] = [
        (_numbered, "words"),
        (_pairs_in_runs, "rows"),
    ]
    if not any("\t" in line.cells[0] for line in lines):
        ways += [(_in_runs, "words")] * (not has_columns and layout != "rows")
        ways += [
            (_aligned, "rows"),
            (_translated, "rows"),
            (above_paragraphs, "pairs"),
            (_alternating, "pairs"),
        ]
        ways += [(_set_off, "rows")]
    for way, found in ways:
        is_wanted = layout in (None, found) or (layout, way) == ("words", _aligned)
        is_likely = is_wanted and (len(lines) <= _LINES_TRIED or way(lines[:_LINES_TRIED]))
        if is_likely and (rows := way(lines)):
            separator = "space" if way in (_aligned, _set_off, _translated) else "none"
            return Grid(titles + rows, separator, found, is_prose=way is above_paragraphs)
    return None


def every_word(rows: Sequence[Row]) -> list[Row]:
    """Give each cell a row, or each word if the rows are lines of several words."""
    cells = [Row(row.number, [cell]) for row in rows for cell in row.filled]
    if len(cells) > len(rows) or share(lambda row: is_one_word(row.cells[0]), cells) > 0.5:
        return cells
    return [Row(number, [word]) for number, (line,) in cells for word in split_into_words(line)]


def _is_a_title(line: str) -> bool:
    if line.startswith("#"):
        return not _SEPARATOR.search(line)
    if line.endswith(":"):
        return sounds_like_a_title(line) or not is_one_word(line)
    is_named = sounds_like_a_title(line) or is_heading(line)
    return is_named and len(_run(line)) < 3 and not re.search(r"[,;\t]\S", line)


def _names_a_group(label: str) -> bool:
    tests = (sounds_like_a_title, is_heading, is_a_label, starts_with_a_school_day)
    return any(test(label) for test in tests)


def _run(line: str) -> list[str]:
    label, colon, rest = line.partition(":")
    if colon and _names_a_group(label):
        line = rest
    line = " ".join(line.split()).strip(",;. ")
    # One sign throughout: `happy - glad, merry` is a word and its definition.
    sign = _BETWEEN_WORDS.search(line)
    *first, last = line.split(sign.group()) if sign else [line]
    return [*first, *_BEFORE_THE_LAST.split(last, maxsplit=1)] if first else [last]


def _in_runs(lines: list[Row]) -> _Rows:
    """`hibou, fenêtre, château et cerise`, on one line or several."""
    texts = [line.cells[0] for line in lines]
    runs = [_run(_TIGHT_COMMA.sub(", ", text) if len(texts) == 1 else text) for text in texts]
    if len(runs) == len(runs[0]) == 1 and not looks_like_a_word(texts[0]):
        runs = [split_into_words(runs[0][0])] if not _SEPARATOR.search(runs[0][0]) else runs
    words = [word for run in runs for word in run]
    in_groups = len(words) >= 2 * len(runs) > 2 and all(":" in text for text in texts)
    # Three to a line are as likely a word and its two clues.
    runs_on = len(runs) == 1 or len(runs[0]) > 3 or texts[0].endswith(",") or ":" in texts[0]
    if (
        not runs_on
        or (any(len(run) < 3 for run in runs[:-1] or runs) and not in_groups)
        or sum(meaning_of(word) is not None for word in runs[0]) > 1
        or any(_SEPARATOR.search(word) or word.count(" ") > 3 for word in words)
        or share(is_one_word, words) < 0.75
        or _ends_in_translations(runs)
    ):
        return None
    return [Row(line.number, [word]) for line, run in zip(lines, runs, strict=True) for word in run]


def _ends_in_translations(runs: list[list[str]]) -> bool:
    """`swim, swam, swum, nager` is a row of a table."""
    return len(runs) > 1 and differ_in_language([r[0] for r in runs], [r[-1] for r in runs])


def _numbered(lines: list[Row]) -> _Rows:
    """`1. chat   6. chien`: each word has a number of its own."""
    rows = [Row(n, [part]) for n, (text,) in lines for part in _BEFORE_A_NUMBER.split(text)]
    are_words = all(text[0].isdecimal() and is_one_word(text) for _, (text,) in rows)
    return rows if len(rows) > len(lines) and are_words else None


def _pairs_in_runs(lines: list[Row]) -> _Rows:
    """`cat = chat   dog = chien`: several words and their clues on each line."""
    rows, doubled = list[Row](), 0
    for number, (text,) in lines:
        pairs = [split_typed(part) for part in _BETWEEN_PAIRS.split(text) if part.strip()]
        if len(pairs) > 1 and all(len(pair) == 2 and is_one_word(pair[0]) for pair in pairs):
            doubled += 1
        else:
            pairs = [split_typed(text)]
        rows += (Row(number, [cell.strip() for cell in pair]) for pair in pairs)
    return rows if doubled * 2 >= len(lines) else None


def _aligned(lines: list[Row]) -> _Rows:
    """Columns made with the space bar."""
    rows = [Row(number, _ALIGNED.split(cells[0])) for number, cells in lines]
    if not all(len(cells) <= MAX_COLUMNS and all(map(is_one_word, cells)) for _, cells in rows):
        rows = [Row(number, _ALIGNED.split(cells[0], maxsplit=1)) for number, cells in lines]
    elif (
        # As in a run, three to a line are as likely a word and its two clues.
        len(rows[0].cells) > 3
        and not any(map(meaning_of, rows[0].cells[:2]))
        and not _ends_in_translations([row.cells for row in rows])
    ):
        return every_word(rows)
    split = [row for row in rows if len(row.cells) > 1 and not _SEPARATOR.search(row.cells[0])]
    words = sum(looks_like_a_word(row.cells[0]) for row in split)
    return rows if words > max(1, 0.7 * len(rows)) else None


def _in_pairs(lines: list[Row]) -> list[Row]:
    """Join each line to the next. A heading stays alone, and so does the last line of a block."""
    rows: list[Row] = []
    gaps = sum(below.number > line.number + 1 for line, below in pairwise(lines))
    has_blocks = gaps < len(lines) - 2
    waiting = None
    for line in lines:
        text = line.cells[0]
        if waiting and not (has_blocks and line.number > waiting.number + 1):
            rows[-1], waiting = Row(waiting.number, [*waiting.cells, text]), None
        else:
            rows.append(line)
            is_a_title = text.startswith("#") or is_heading(text)
            waiting = None if is_a_title or (text.endswith(":") and " " in text[:-2]) else line
    return rows


def _alternating(lines: list[Row]) -> _Rows:
    """A word on one line and its translation on the next, perhaps under a title."""
    if share(lambda line: len(split_typed(line.cells[0])) > 1 or ";" in line.cells[0], lines) > 0.3:
        return None
    for start in (0, 1):
        rows = _in_pairs(lines[start:])
        pairs = [row.cells for row in rows if len(row.cells) > 1]
        if len(pairs) > 1 and len(rows[-1].cells) > 1 and len(pairs) > 0.7 * len(rows):
            words, clues = zip(*pairs[:100], strict=True)
            if share(looks_like_a_word, words) > 0.6 and differ_in_language(words, clues, 5):
                return lines[:start] + rows
    return None


def _set_off(lines: list[Row]) -> _Rows:
    """A word in bold or in capitals, or followed by a label, then its definition."""

    def cut(line: str) -> list[str]:
        text = BULLET.sub("", line)
        if mark := _SET_OFF.match(text):
            cells = [mark[1] or mark[2], text[mark.end() :]]
        else:
            cells = BETWEEN_WORD_AND_CLUE.split(text[:400], maxsplit=1)[:1]
            cells.append(text[len(cells[0]) :].strip())
        is_cut = cells[1] and looks_like_a_word(cells[0]) and cells[0][-1] not in ",;:=|-–—>/"
        is_typed = not text.startswith("**") and len(split_typed(line)[0]) < min(
            len(text), len(cells[0]) + 20
        )
        return cells if is_cut and not is_typed and not _SEPARATOR.search(cells[0]) else [line]

    rows = [Row(number, cut(cells[0])) for number, cells in lines]
    return rows if sum(len(row.cells) > 1 for row in rows) > max(1, 0.7 * len(rows)) else None


def _translated(lines: list[Row]) -> _Rows:
    """`window Fenster`, `cat-chat`: only the change of language shows where the word ends."""
    texts = [line.cells[0] for line in lines]
    cuts: list[Callable[[str], list[str]]] = [split_after_word, lambda text: text.split("-", 1)]
    for cut in cuts:
        pairs = [cells for cells in map(cut, texts[:100]) if all(cells) and len(cells) == 2]
        pairs = [[word, clue] for word, clue in pairs if _is_plain(word) and clue[0].isalpha()]
        if (
            len(pairs) < max(3, 0.7 * len(texts[:100]))
            or share(re.compile("[;|:=]").search, texts) > 0.3
        ):
            continue
        words, clues = zip(*pairs, strict=True)
        if differ_in_language(words, clues) and share(str.istitle, texts) < 0.5:
            spoken = [guess_language(side, (), "fr")[0] for side in (words, clues)]
            return [Row(number, _moved(cut(text), *spoken)) for number, (text,) in lines]
    return None


def _is_plain(word: str) -> bool:
    return not _SEPARATOR.search(word) and is_one_word(word) and word[-1].isalpha()


def _moved(cells: list[str], word_language: str, clue_language: str) -> list[str]:
    """Give `cream` back to the word in `ice cream glace`."""
    word, clue = (*cells, "")[:2]
    for _ in range(3):
        first, _, rest = clue.partition(" ")
        if (
            not rest
            or is_known(clue, clue_language)
            or (first[1:] and not is_known(first, word_language))
        ):
            break
        word, clue = f"{word}{' / ' if are_alike(word, first) else ' '}{first}", rest
    return [word, clue] if is_known(clue, clue_language) else [cell for cell in cells if cell]

"""From a file's bytes to its rows, by the reader of its format."""

import re

from .cells import tidy
from .decoding import decode
from .delimited import read_text
from .formats.anki import as_notes
from .formats.archives import OLD_OFFICE, ZIP, Archive, check_old_office, other_format
from .formats.documents import read_document
from .formats.moodle import is_glossary, read_glossary
from .formats.quizzes import as_quiz, is_quiz, question_sheets
from .formats.records import is_json, read_json
from .grid import Grid
from .headers import meaning_of
from .model import Choices, ListError, Row, Understood
from .notation import looks_like_a_word
from .titles import find_parts

_SAMPLE_ROWS = 100
_DECK_FILE = re.compile(r"^[ \t]*\[\[word\]\]|^homemade = true$|^include = \[", re.MULTILINE)
_OTHER_FORMATS = (
    b"%PDF",
    b"{\\rtf",
    b"\x89PNG",
    b"\xff\xd8\xff",
    b"GIF8",
    b"SQLite f",
    b"\x1f\x8b",
)
_MARKUP = re.compile(r"\s*<(?:\?xml|!doctype|html|table|quiz)", re.IGNORECASE)


def read_source(data: bytes, choices: Choices, understood: Understood) -> Grid | str:
    """Return a file's rows, or the text of a deck file. Raises `ListError`."""
    archive = Archive(data) if data.startswith(ZIP) else None
    if archive and (kind := archive.kind()) != "workbook":
        understood.kind = "document"
        grid = read_document(archive, kind, choices)
    elif archive or data.startswith(OLD_OFFICE):
        if not archive:
            check_old_office(data)
        understood.kind = "workbook"
        grid = _split_again(Grid(_sheet(data, archive, choices, understood)), choices)
    elif data.startswith(_OTHER_FORMATS):
        raise other_format()
    else:
        text, understood.encoding = decode(data, choices.encoding)
        if is_glossary(text):
            understood.kind, grid = "glossary", read_glossary(text)
        elif _MARKUP.match(text[:200]):
            raise other_format()
        elif is_json(text) and not choices.separator:
            understood.kind, grid = "json", read_json(text)
        elif _DECK_FILE.search(text):
            understood.kind = "deck"
            return text
        else:
            grid = as_notes(read_text(text, choices))
            is_guessed = not (choices.separator or grid.is_declared or text.startswith("sep="))
            grid = _split_again(grid, choices) if is_guessed else grid
    return as_quiz(grid) or grid


def _sheet(
    data: bytes, archive: Archive | None, choices: Choices, understood: Understood
) -> list[Row]:
    # The static site fetches the spreadsheet reader on first use.
    from .formats.workbooks import Workbook

    book = Workbook(data, archive)
    understood.sheets = book.names
    listing = ", ".join(book.names)
    if wanted := choices.sheet:
        by_key = {str(number): name for number, name in enumerate(book.names, 1)}
        by_key |= {tidy(name).casefold(): name for name in book.names}
        if tidy(wanted).casefold() not in by_key:
            message = f"--sheet {wanted}: there is no such sheet. The sheets are {listing}."
            raise ListError("unknown_sheet", message, sheet=wanted).answered_by("sheet")
        understood.sheet = by_key[tidy(wanted).casefold()]
        return book.rows(understood.sheet)
    best: list[str] = []
    best_rows: list[Row] = []
    best_rank = 0
    for name in question_sheets(book.names) or book.visible or book.names:
        rows = book.rows(name)
        rank = _likeness_to_a_list(rows[:_SAMPLE_ROWS], choices)
        if rank > best_rank:
            best, best_rows, best_rank = [], rows, rank
        if rank == best_rank > 0:
            best.append(name)
    if len(best) > 1:
        message = f"Several sheets could hold the list: {', '.join(best)}. Choose with --sheet."
        raise ListError("which_sheet", message).answered_by("sheet")
    understood.sheet = "".join(best)
    return best_rows


def _likeness_to_a_list(rows: list[Row], choices: Choices) -> int:
    """0 for an empty sheet, 1 for notes, 2 for words, 3 for words with clues or a header."""
    if not rows:
        return 0
    if is_quiz(rows):
        return 3
    _, header, body = find_parts(rows, Choices(word=choices.word, clues=choices.clues))
    words = [row for row in body if any(map(looks_like_a_word, row.filled[:6]))]
    if header and words and (choices.word or "word" in map(meaning_of, header.cells)):
        return 3
    if len(words) < 3 or len(words) * 2 < len(body):
        return 1
    return 3 if sum(len(row.filled) > 1 for row in words) * 2 > len(words) else 2


def _split_again(grid: Grid, choices: Choices) -> Grid:
    """Split a list that was pasted whole into one column of a spreadsheet."""
    if grid.separator == "none" or any(len(row.filled) > 1 for row in grid.rows):
        return grid
    lines = {row.number: " ".join(row.filled[0].splitlines()) for row in grid.rows}
    if any("{{c" in line for line in lines.values()):
        return grid
    text = "\n".join(lines.get(number, "") for number in range(1, max(lines, default=0) + 1))
    again = read_text(text, choices)
    is_split = sum(len(row.filled) > 1 for row in again.rows) * 2 > len(again.rows) > 1
    return again if is_split else grid

"""The quiz sheets of Kahoot, Blooket, Quizizz and Gimkit: only a right answer is a word."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from nomeny.decks.clues import folded

from ..cells import clean
from ..grid import Grid, share, spread
from ..model import Row
from ..notation import looks_like_a_word
from ..remarks import remark

_ROWS_SEARCHED = 40
_KAHOOT_REPORT = "RawReportData Data"
_QUESTION = re.compile(
    r"(?:QUESTION|PREGUNTA|FRAGE|ENONCE|PROMPT)S?\b(?! (?:TYPE|NO?|NUMBER|IMAGE)\b)"
)
_OPTION = re.compile(
    r"(?:(?:ANSWER|OPTION|CHOICE|REPONSE|CHOIX|PROPOSITION|RESPUESTA|ANTWORT) ?)+(?:\d|[A-F])\b"
    r"|[A-F]$|OPTIONS$|CHOICES$|ANSWERS$"
)
_WRONG = re.compile(r"(?:INCORRECT|WRONG|MAUVAISE|FAUSSE|DISTRACT)|REPONSES? (?:FAUSSE|INCORRECTE)")
_RIGHT = re.compile(
    r"CORRECT|RIGHT|BONNE|RICHTIGE|SOLUTION|(?:REPONSE|RESPUESTA)S? (?:S )?(?:CORRECT|JUSTE|EXACT)"
    r"|(?:ANSWER|REPONSE)$"
)
_PLACES = re.compile(r"[1-9A-F](?:[ ,;./&]+[1-9A-F])*", re.IGNORECASE)
_NUMBERS = re.compile(r"[1-6](?:[ ,;.]+[1-6])*")
_SECONDS = re.compile(r"(?:[1-9]\d?)?[05]")
_TRUE_OR_FALSE = {"TRUE", "FALSE", "VRAI", "FAUX", "YES", "NO", "OUI", "NON", "WAHR", "FALSCH"}


class _Columns(NamedTuple):
    question: int
    options: list[int]
    right: int


def as_quiz(grid: Grid) -> Grid | None:
    """Return a quiz with the right answers spelled out in their column, or None if it is none."""
    headers = [Row(0, grid.names)] if grid.names else grid.rows[:_ROWS_SEARCHED]
    found = next(((row, each) for row in headers if (each := _columns(row.cells))), None)
    found = found or (None if grid.is_exact or grid.is_declared else _by_shape(grid.rows))
    if not found:
        return None
    header, columns = found
    names = [clean(cell[:400]) for cell in header.cells]
    quiz = Grid([], grid.separator, names=names, title=grid.title, is_exact=True)
    body = [row for row in grid.rows if row.number > header.number]
    # A program's list of options counts from 0 or from 1, and does not say which.
    from_zero = any(row.cell(columns.right) == "0" for row in body)
    from_one = any(row.cell(columns.right) == str(len(columns.options)) for row in body)
    is_unsure = not (header.number or from_zero or from_one) and len(set(names)) < len(names)
    for row in body:
        quiz.rows += _answered(row, columns, quiz, None if is_unsure else 1 - from_zero)
    fit = {
        at: share(looks_like_a_word, (clean(row.cell(at)) for row in spread(quiz.rows)))
        for at in (columns.right, columns.question)
    }
    # A vocabulary quiz asks the word, and offers definitions.
    is_reversed = fit[columns.right] < 0.5 < fit[columns.question]
    quiz.word, quiz.clue = reversed(fit) if is_reversed else fit
    return quiz


def is_quiz(rows: Sequence[Row]) -> bool:
    """Tell whether a sheet has a quiz's header."""
    return any(_columns(row.cells) for row in rows[:_ROWS_SEARCHED])


def question_sheets(names: Sequence[str]) -> list[str]:
    """Return the sheet of a Kahoot report that has the questions. Its others list the players."""
    return [name for name in names if name == _KAHOOT_REPORT]


def _columns(cells: Sequence[str]) -> _Columns | None:
    if len(cells) < 3:
        return None
    names = [" ".join(folded(cell[:80].replace("#", " no")).split()) for cell in cells]
    options = [at for at, name in enumerate(names) if _OPTION.match(name)]
    options.sort(key=lambda at: re.findall(r"\d|\b[A-F]\b", names[at])[:1])
    wrong = [at for at, name in enumerate(names) if _WRONG.match(name)]
    question = next((at for at, name in enumerate(names) if _QUESTION.match(name)), None)
    right = next((at for at, name in enumerate(names) if _RIGHT.match(name)), None)
    if question is None or right is None or not (wrong or len(options) > 1):
        return None
    return _Columns(question, options, right)


def _by_shape(rows: list[Row]) -> tuple[Row, _Columns] | None:
    """Know a quiz whose header is missing or foreign: its rows end in an answer's number."""
    answered = [row for row in rows[:_ROWS_SEARCHED] if _NUMBERS.fullmatch(row.cells[-1])]
    answered = [row for row in answered if len(row.filled) > 3]
    if len(answered) < 2 or len({len(row.cells) for row in answered}) > 1:
        return None
    right = len(answered[0].cells) - 1
    is_timed = all(_SECONDS.fullmatch(row.cells[-2]) for row in answered)
    question = next((at for at, cell in enumerate(answered[0].cells) if " " in cell), right)
    options = list(range(question + 1, right - is_timed))
    asks = share(lambda row: "?" in row.cells[question], answered) > 0.5
    highest = max(int(digit) for row in answered for digit in re.findall("[1-6]", row.cells[-1]))
    if not (max(2, highest) <= len(options) <= 6 and (is_timed or asks)):
        return None
    above = [row for row in rows[:_ROWS_SEARCHED] if row.number < answered[0].number]
    return above[-1] if above else Row(-1, []), _Columns(question, options, right)


def _answered(row: Row, columns: _Columns, quiz: Grid, first: int | None) -> Iterator[Row]:
    """Yield the row once for each of its right answers. `first` is the first option's number."""
    question, marked = clean(row.cell(columns.question)), clean(row.cell(columns.right))
    marked = re.sub(r"^(\d)\.0$", r"\1", marked)
    options = [clean(row.cell(at)) for at in columns.options]
    if not question and not any(options):
        # A template numbers its rows in advance.
        return
    answers = [marked]
    if options and (marked == "0" or _PLACES.fullmatch(marked)):
        places = (
            ord(sign.upper()) - ord("A") if sign.isalpha() else int(sign) - first
            for sign in re.findall(r"\w", marked)
            if first is not None
        )
        answers = [options[at] for at in places if at < len(options)]
    answers = list(dict.fromkeys(filter(None, answers)))
    if not answers:
        quiz.skipped.append(remark("no_answer", row.number, question))
    elif {folded(each).strip() for each in (*options, *answers) if each} <= _TRUE_OR_FALSE:
        quiz.skipped.append(remark("true_or_false", row.number, question))
    else:
        cells = [row.cell(at) for at in range(max(len(row.cells), columns.right + 1))]
        for answer in answers:
            yield Row(row.number, [*cells[: columns.right], answer, *cells[columns.right + 1 :]])

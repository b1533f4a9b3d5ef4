"""The check that ends every import: a result that looks wrong becomes a question.

Each question names the flag that answers it, and is not asked again once that flag is given.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from nomeny.decks.homemade import ListedWord
from nomeny.lexicon.borrowing import are_related

from .columns import holds_numbers
from .grid import Grid, share, spread
from .headers import meaning_of
from .languages import differ_in_language, mix_languages, share_a_language
from .model import Choices, Column, ListError, Remark, Row
from .notation import are_alike, is_one_word, spellings
from .remarks import remark, shown

_LOST = ("no_word", "too_short", "too_long", "long_definition", "long_label", "no_answer")
_MOST_TITLES = 4
_ODD = re.compile(r"""[=:;|{}<>@\\_*~\t\[\]]|//|\w\.\.|\w,\w| [-–—] |^[\d\s.,/-]+$|\d[^\W\d]+\d""")
_SENTENCE = re.compile(r"(?:\S+ ){3}|.* .*[.?]$")
_LINKED = re.compile(
    r" (?:de|du|des|à|au|aux|en|of|the|and|et)\b| [dl]['’]|^(?:je|tu|ils?|elles?|on|[nv]ous) ", re.I
)
_NUMBER_WORD = re.compile(
    r"trois|quatre|cinq|vingt|cent|three|four|five|twenty|hundred|tres|cinco|drei|vier|tre", re.I
)
_ACCEPT = " If it is right as it is, add --accept."


@dataclass(frozen=True)
class Result:
    """What the check looks at."""

    words: Sequence[ListedWord]
    skipped: Sequence[Remark]
    grid: Grid
    columns: Sequence[Column]
    titles: Sequence[Row]
    """The rows left out above a list that has no header."""
    sample: Sequence[Row]
    choices: Choices
    language: str

    def cells(self, *roles: str) -> list[list[str]]:
        """Return the sample's columns that have one of these roles."""
        wanted = (at for at, column in enumerate(self.columns) if column.role in roles)
        return [[row.cell(at) for row in self.sample] for at in wanted]

    @property
    def is_word_certain(self) -> bool:
        """Whether the user or the file named the column of the words."""
        names = (column.name for column in self.columns if column.role == "word")
        return bool(self.choices.word) or any(meaning_of(name) == "word" for name in names)

    @property
    def is_layout_open(self) -> bool:
        """Whether nobody has said what the rows hold."""
        said = (self.choices.layout, self.choices.word, self.choices.clues)
        named = any(meaning_of(column.name) for column in self.columns if column.role == "clue")
        return not (any(said) or named or self.grid.is_exact or self.grid.is_declared)

    @cached_property
    def word_columns(self) -> list[list[str]]:
        """The columns, if all hold single words of one language, as a spelling list's do."""
        return _side_by_side(self)


def first_doubt(result: Result) -> ListError | None:
    """Return the question that a result raises, if any."""
    checks = (
        _left_out,
        _odd_words,
        _aliases,
        _two_words,
        _lines_of_clues,
        _more_words,
        _answers,
        _numbers,
    )
    return next((doubt for check in checks for doubt in check(result)), None)


def lesser_doubts(result: Result, rows: Sequence[int]) -> Iterator[Remark]:
    """Yield what is worth a note, but not a question. `rows` has the row of each word."""
    for row, word in zip(rows, result.words, strict=True):
        if not word.text.isalpha() and _ODD.search(word.text) and not word.text.isdecimal():
            yield remark("odd_word", row, word.text)
    columns = result.cells("word", "clue")
    is_wide = len(columns) > 2 and all(map(_holds_single_words, columns))
    if (result.is_layout_open and is_wide) or result.word_columns:
        yield remark("grid", rows[0], result.words[0].text)


def _question(code: str, message: str, control: str, **values: object) -> ListError:
    texts = {key: shown(str(value)) for key, value in values.items()}
    return ListError(code, message.format_map(texts) + _ACCEPT, **texts).answered_by(control)


def _left_out(result: Result) -> Iterator[ListError]:
    # A spelling list for the youngest has `le` and `et`, and nothing is amiss.
    is_bare = len(result.columns) == 1
    lost = [
        each.values["text"]
        for each in result.skipped
        if each.code in _LOST and not (is_bare and each.code == "too_short")
    ]
    if len(result.titles) > min(_MOST_TITLES, len(result.words)):
        lost += (row.filled[0] for row in result.titles)
    total = len(lost) + len(result.words)
    most = max(4, total * 2 / 3) if result.is_word_certain else max(1 + (total > 3), total * 0.4)
    if len(lost) > most:
        message = "{count} of {total} rows give no word, such as “{text}”. " + (
            "Name what follows each word with --separator (space, for one), or try --layout."
            if is_bare
            else "Name the words' column with --word, or the sign after them with --separator."
        )
        control, text = "separator" if is_bare else "word", next(filter(None, lost), "")
        yield _question("many_left_out", message, control, count=len(lost), total=total, text=text)


def _odd_words(result: Result) -> Iterator[ListError]:
    texts = [word.text for word in spread(list(result.words))]
    odd = [
        text
        for text in texts
        if _ODD.search(text) and not (result.choices.word and text.isdecimal())
    ]
    if not result.is_word_certain:
        odd += (text for text in texts if _SENTENCE.match(text) and text not in odd)
    if len(odd) > max(1, 0.3 * len(texts)):
        message = (
            "Several words do not look like words, such as “{text}”. Name the sign after each "
            "word with --separator, or the words' column with --word."
        )
        control = "separator" if len(result.columns) == 1 else "word"
        yield _question("not_words", message, control, text=odd[0])


def _aliases(result: Result) -> Iterator[ListError]:
    if result.choices.separator or result.cells("alias"):
        return
    words = spread(list(result.words))
    unlike = [
        (word.text, alias)
        for word in words
        for alias in word.aliases
        if not word.definitions and not are_alike(word.text, alias.removeprefix("to "))
    ]
    if len(unlike) > max(1, 0.3 * len(words)):
        message = (
            "“{other}” was read as another spelling of “{text}”. If it is its definition, "
            "name the sign between them with --separator."
        )
        text, other = unlike[0]
        yield _question("definitions_as_aliases", message, "separator", text=text, other=other)


def _two_words(result: Result) -> Iterator[ListError]:
    if not result.is_layout_open or result.choices.separator or len(result.columns) > 1:
        return
    lines = [row.cell(0) for row in result.sample]
    several = [t for t in lines if " " in t and not is_one_word(t) and not _LINKED.search(t)]
    if len(several) > max(1, 0.6 * len(lines)):
        message = (
            "Is “{text}” one expression (--separator none), several words to find "
            "(--layout words), or a word and its clue (--separator space)?"
        )
        yield _question("two_words", message, "layout", text=several[0])


def _lines_of_clues(result: Result) -> Iterator[ListError]:
    """Every other line may be a clue: by its language, its length, or the gaps between pairs."""
    rows = [row for row in result.grid.rows[:100] if row.number >= result.sample[0].number]
    is_settled = result.choices.layout or result.grid.is_exact or result.grid.is_declared
    if is_settled or len(rows) < 4 or share(lambda row: row.filled[1:], rows) > 0.3:
        return
    lines = [row.filled[0] for row in rows]
    steps = [below.number - row.number for row, below in pairwise(rows)]
    in_blocks_of_two = set(steps[::2]) == {1} and min(steps[1::2]) > 1
    single = [share(is_one_word, lines[start::2]) for start in (0, 1)]
    in_turn = len(lines) > 5 and abs(single[0] - single[1]) > 0.7
    if (
        in_blocks_of_two
        or in_turn
        or mix_languages(lines)
        or differ_in_language(lines[::2], lines[1::2], min(5, len(lines) // 2))
    ):
        yield _which_layout(lines[0], lines[1], "pairs")


def _more_words(result: Result) -> Iterator[ListError]:
    """Two columns are words and their synonyms, unless they have nothing to do with each other."""
    if not (columns := result.word_columns):
        return
    pairs = _filled_pairs(columns)
    bare = [[spellings(cell, (result.language,))[0] for cell in pair] for pair in pairs]
    related = [are_related(one, other, result.language) for one, other in bare]
    is_typed = result.grid.separator == "space" or len(pairs) < 0.7 * len(result.sample)
    if len(columns) > 2 or is_typed or related.count(False) * 2 > len(pairs):
        yield _which_layout(*pairs[0], "rows")


def _side_by_side(result: Result) -> list[list[str]]:
    columns = result.cells("word") + result.cells("clue")
    unused = filter(_holds_single_words, result.cells("ignored"))
    columns += [cells for cells in unused if len(set(cells)) == len(cells) and columns[1:]]
    is_a_table = result.grid.separator in ("", "tab", "comma", "semicolon", "pipe", "space")
    if not (result.is_layout_open and is_a_table and len(columns) > 1):
        return []
    pairs = _filled_pairs(columns)
    is_ragged = result.grid.separator == "comma" and 1 < len(pairs) < 0.7 * len(result.sample)
    if (
        (len(pairs) * len(columns) >= 8 or is_ragged)
        and all(map(_holds_single_words, columns))
        and share(lambda pair: are_alike(*pair), pairs) < 0.4
        and len({other for _, other in pairs}) > 0.8 * len(pairs)
        and share_a_language(*columns)
    ):
        return columns
    return []


def _filled_pairs(columns: list[list[str]]) -> list[tuple[str, str]]:
    """Return the rows that fill both of the first two columns."""
    return [(word, other) for word, other in zip(*columns[:2], strict=True) if word and other]


def _which_layout(text: str, other: str, as_clue: str) -> ListError:
    message = (
        f"Is “{{other}}” a clue to “{{text}}” (--layout {as_clue}), "
        "or another word to find (--layout words)?"
    )
    return _question("which_layout", message, "layout", text=text, other=other)


def _holds_single_words(cells: list[str]) -> bool:
    return share(is_one_word, cells) >= 0.8


def _answers(result: Result) -> Iterator[ListError]:
    """Questions beside several columns of words are a quiz, whose wrong answers are no clues."""
    clues = result.cells("clue")
    asks = any(share(lambda cell: cell.endswith("?"), cells) > 0.5 for cells in clues)
    if asks and result.is_layout_open and (others := [*filter(_holds_single_words, clues)]):
        message = (
            "This looks like a quiz, but nothing says whether “{text}” or “{other}” is right. "
            "Name the column of the right answers with --word, and the questions' with --clue."
        )
        text, other = result.cells("word")[0][0], others[0][0]
        yield _question("which_answer", message, "word", text=text, other=other)


def _numbers(result: Result) -> Iterator[ListError]:
    """A column of numbers may be ranks or counts, and no clue."""
    if result.choices.clues is not None or result.grid.separator == "colon" or result.grid.clue:
        return
    if any(_NUMBER_WORD.fullmatch(word.text) for word in result.words[:100]):
        return
    clues = [(at, column) for at, column in enumerate(result.columns, 1) if column.role == "clue"]
    for (at, column), cells in zip(clues, result.cells("clue"), strict=True):
        if len(cells) > 2 and not meaning_of(column.name) and holds_numbers(cells):
            message = (
                "Column {column} holds only numbers. Are they clues (--clue {column}), "
                "or not (--ignore {column})?"
            )
            yield _question("number_clues", message, "clues", column=at)

"""What people call their columns and their lists, in the languages that schools teach."""

import re
from typing import Literal, TypeAlias

from nomeny.decks.clues import folded

from .model import Role

Meaning: TypeAlias = Role | Literal["side", "language_name", "subject"]
"""Besides the roles: a flash card's side, a language's name, and any other likely header."""

_LANGUAGE_NAMES = {
    "fr": "FRANCAIS FRANCAISE FRENCH FRANZOSISCH FRANCES FRANCESE FRANS ФРАНЦУЗСКИЙ FR",
    "en": "ANGLAIS ANGLAISE ENGLISH ENGLISCH INGLES INGLESE ENGELS ENGELSKA ANGIELSKI INGILIZCE "
    "АНГЛИЙСКИЙ 英語 英语 EN",
    "es": "ESPAGNOL SPANISH ESPANOL SPANISCH SPAGNOLO SPAANS ESPANHOL CASTELLANO ES",
    "de": "ALLEMAND GERMAN DEUTSCH ALEMAN TEDESCO DUITS ALEMAO NIEMIECKI НЕМЕЦКИЙ DE",
    "it": "ITALIEN ITALIAN ITALIANO ITALIENISCH ITALIAANS IT",
    "pt": "PORTUGAIS PORTUGUESE PORTUGUES PT",
    "nl": "NEERLANDAIS DUTCH NEDERLANDS NIEDERLANDISCH NL",
    "ru": "RUSSE RUSSIAN RUSSISCH РУССКИЙ RU",
    "uk": "UKRAINIEN UKRAINIAN УКРАЇНСЬКА",
    "pl": "POLONAIS POLISH POLSKI",
    "cs": "TCHEQUE CZECH CESTINA CESKY",
    "sv": "SUEDOIS SWEDISH SVENSKA",
    "da": "DANOIS DANISH DANSK",
    "no": "NORVEGIEN NORWEGIAN NORSK",
    "fi": "FINNOIS FINNISH SUOMI",
    "hu": "HONGROIS HUNGARIAN MAGYAR",
    "ro": "ROUMAIN ROMANIAN ROMANA",
    "tr": "TURC TURKISH TURKCE",
    "ca": "CATALAN CATALA",
    "br": "BRETON BREZHONEG",
    "cy": "GALLOIS WELSH CYMRAEG",
    "eo": "ESPERANTO",
    "el": "GREC GREEK ΕΛΛΗΝΙΚΆ ΕΛΛΗΝΙΚΑ",
    "la": "LATIN LATEIN LATINA LATINO",
    "he": "HEBREU HEBREW עברית",
    "ar": "ARABE ARABIC العربية",
    "zh": "CHINOIS CHINESE HANZI 中文 ZH",
    "ja": "JAPONAIS JAPANESE 日本語 JA",
    "ko": "COREEN KOREAN 한국어 KO",
}
_LANGUAGE_OF = {name: code for code, names in _LANGUAGE_NAMES.items() for name in names.split()}
_NAMES: dict[Meaning, str] = {
    "word": "MOT WORD TERME TERM VOCABULAIRE VOCABULARY VOCAB LEXIQUE KEYWORD HEADWORD ENTREE "
    "ENTRY REPONSE ANSWER SOLUTION SPELLING LEMMA WORT WORTER BEGRIFF VOKABEL VOKABELN ANTWORT "
    "PALABRA TERMINO RESPUESTA PAROLA TERMINE RISPOSTA PALAVRA TERMO WOORD WOORDEN BEGRIP ORD "
    "SLOWO SLOVO KELIME СЛОВО ТЕРМИН ΛΈΞΗ 単語 单词 단어 מילה كلمة الكلمة",
    "clue": "DEFINITION DEF INDICE CLUE HINT SENS MEANING SIGNIFICATION DESCRIPTION QUESTION "
    "EXPLICATION EXPLANATION TRADUCTION TRANSLATION DEVINETTE RIDDLE ENIGME GLOSS BEDEUTUNG "
    "UBERSETZUNG ERKLARUNG FRAGE DEFINICION SIGNIFICADO TRADUCCION PREGUNTA DEFINIZIONE "
    "SIGNIFICATO TRADUZIONE DOMANDA DEFINICAO TRADUCAO BETEKENIS VERTALING DEFINITIE OVERSATTNING "
    "ZNACZENIE TLUMACZENIE DEFINICJA ANLAM ОПРЕДЕЛЕНИЕ ЗНАЧЕНИЕ ПЕРЕВОД ΣΗΜΑΣΊΑ "
    "KAANNOS JELENTES BETYDELSE VYZNAM PREKLAD TRADUCERE 意味 意思 뜻 المعنى",
    "alias": "ALIAS ALIASES VARIANTE VARIANT",
    "theme": "THEME CATEGORIE CATEGORY CATEGORIES TOPIC SUJET THEMA TEMA",
    "level": "NIVEAU LEVEL DIFFICULTE DIFFICULTY",
    "drawing": "DESSIN DRAWING IMAGE PICTURE EMOJI ILLUSTRATION",
    "language": "LANGUE LANGUAGE",
    "title": "NOMENY",
    "borrowed": "EMPRUNT BORROWED",
    "side": "RECTO VERSO FRONT BACK VORDERSEITE RUCKSEITE",
    "ignored": "N NO NR NUM NUMERO NUMBER ID GUID SEMAINE WEEK LECON LESSON LEKTION UNITE UNIT "
    "CHAPITRE CHAPTER PAGE CLASSE CLASS NATURE GENRE GENDER ARTICLE ARTIKEL TYPE POS SPEECH TAG "
    "ETIQUETTE NOTE REMARQUE REMARK COMMENTAIRE COMMENT SOURCE AUDIO URL SCORE POINT RANG RANK "
    "FREQUENCE FREQUENCY FREQ COUNT PRONONCIATION PRONUNCIATION PHONETIQUE PHONETIC IPA API "
    "TRANSCRIPTION AUSSPRACHE LAUTSCHRIFT ТРАНСКРИПЦИЯ",
    "subject": "NOM NAME PRENOM EXPRESSION NOTION CONCEPT VERBE VERB INFINITIF INFINITIVE PRETERIT "
    "PAYS COUNTRY CAPITALE CAPITAL VILLE CITY DATE ANNEE YEAR EVENEMENT EVENT PERSONNAGE AUTEUR "
    "AUTHOR EXEMPLE EXAMPLE PHRASE SENTENCE SYNONYME SYNONYM CONTRAIRE ROMAJI KANA KANJI PINYIN",
}
_MEANING_OF = {name: meaning for meaning, names in _NAMES.items() for name in names.split()}
_FILLER = re.compile(
    r"\d+|[A-D]|LES?|LA|L|DES?|DU|EN|IN|THE|OF|TO|OU|OR|ET|AND|MA|MON|MES|MY|CLES?|KEY|TROUVER"
    r"|DEVINER|APPRENDRE|FIND|GUESS|LEARN|COURTE?|LONGUE|SHORT|LONG|SIMPLE|AUTRES?|OTHER|PREMIERE?"
    r"|DEUXIEME|SECONDE?|TROISIEME|FIRST|THIRD|NOUVEAUX?|NEW|CIBLE|TARGET|MYSTERE|LISTE?|S|JEU|DECK"
    r"|JOUR|DAY|PETITE?|PART|INVARIABLES?"
)
_WHAT_IT_MEANS = re.compile(r"(?:CE QU|QU EST CE QU|WHAT ).*(?:VEUT DIRE|SIGNIFIE|MEANS?)")
_TOTAL = re.compile(
    r"(?:(?:SOUS |SUB ?)?TOTAL|(?:NOMBRE|NB|NUMBER) (?:DE|OF))(?: \d+| MOTS| WORDS)*"
)
_LONGEST_HEADER = 40
_TITLE_WORD = re.compile(
    r"\b(?:LISTE?|VOCABULAIRE|VOCABULARY|LEXIQUE|MOTS|WORDS|SEMAINE|WEEK|DICTEE|SPELLINGS?|LECON"
    r"|LESSON|CHAPITRE|CHAPTER|ORTHOGRAPHE|GLOSSAIRE|GLOSSARY|VOKABELN|VOCABULARIO|CP|C[EM][12]"
    r"|A (?:SAVOIR|APPRENDRE|REVISER|RETENIR) \w+)\b"
)
_SCHOOL_YEAR = re.compile(r"(?:CP|C[EM][12]|[3-6] ?E(?:ME)?|(?:YEAR|GRADE) \d+)(?: \w)?")
_WEEKDAY = r"(?:(?:LUN|MAR|MERCRE|JEU|VENDRE)DI|(?:MON|TUES|WEDNES|THURS|FRI)DAY)\b"
_HEADING = re.compile(
    r"(?:SEMAINE|WEEK|LECON|LESSON|CHAPITRE|CHAPTER|UNITE?|LISTE?|SERIE|SEQUENCE|PERIODE|DICTEE"
    rf"|LEKTION|KAPITEL|UNIDAD|LECCION|(?:POUR (?:LE )?|FOR )?{_WEEKDAY})"
    r" +(?:NO? *)?\d+(?:ER|ST|ND|RD|TH)?\b"
)
_SOUND = re.compile(r'(?:les? sons?|la lettre) [\[«"“/]', re.IGNORECASE)


def meaning_of(cell: str) -> Meaning | None:
    """Say what a header cell announces, if it reads as one.

    >>> meaning_of("Mots à trouver"), meaning_of("#DÉFINITION 2"), meaning_of("Mot de passe")
    ('word', 'clue', None)
    """
    if _WHAT_IT_MEANS.fullmatch(_plain(cell)):
        return "clue"
    names = _names(cell)
    meanings = [_meaning(name) for name in names]
    if not meanings or None in meanings:
        return "ignored" if cell == "#" else None
    return next((each for each in meanings if each != "language_name"), meanings[0])


def language_of(cell: str) -> str | None:
    """Return the code of the language that a header names (`Mot anglais`), if it names one."""
    return next((_LANGUAGE_OF[name] for name in _names(cell) if name in _LANGUAGE_OF), None)


def _names(cell: str) -> list[str]:
    if len(cell) > _LONGEST_HEADER:
        return []
    tokens = re.findall(r"\d+|[^\d ]+", folded(cell.partition("(")[0]))
    names = [token for token in tokens if not _FILLER.fullmatch(token)]
    return names or [token for token in tokens[:1] if token in _LANGUAGE_OF and len(tokens) == 1]


def _meaning(name: str) -> Meaning | None:
    if name in _LANGUAGE_OF:
        return "language_name"
    return _MEANING_OF.get(name) or _MEANING_OF.get(name.removesuffix("S"))


def sounds_like_a_title(cell: str) -> bool:
    """Tell whether a cell speaks of the list itself: `Mots de la semaine`."""
    return bool(_TITLE_WORD.search(folded(cell)))


def is_a_school_year(cell: str) -> bool:
    """Tell whether a cell is only the name of a class: `4e B`, `Year 5`."""
    return bool(_SCHOOL_YEAR.fullmatch(_plain(cell)))


def is_heading(cell: str) -> bool:
    """Tell whether a cell opens a part of the list: `Semaine 12`, `Le son [ou]`."""
    return bool(_HEADING.match(folded(cell[:_LONGEST_HEADER])) or _SOUND.match(cell))


def starts_with_a_school_day(cell: str) -> bool:
    """Tell whether a cell's first word is a day from Monday to Friday."""
    return bool(re.match(_WEEKDAY, _plain(cell)))


def is_total(cell: str) -> bool:
    """Tell whether a cell counts the list: `Total : 12 mots`."""
    return bool(_TOTAL.fullmatch(_plain(cell)))


def _plain(cell: str) -> str:
    return " ".join(folded(cell[:_LONGEST_HEADER]).split())

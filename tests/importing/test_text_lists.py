import csv
import random
import unicodedata

import pytest

from tests.importing.lists import HEADER, ROWS, WORDS, as_csv, read, skipped, words

ENCODINGS = ["utf-8", "utf-8-sig", "cp1252", "mac-roman", "utf-16", "utf-16-le", "utf-16-be"]
TITLES = [
    [],
    [["Les mots de la rentrée", ""], ["", ""]],
    [["Sciences, période 2"], [], ["# à revoir"]],
    [["Nature"], []],
]


def test_one_list_saved_in_any_way_gives_the_same_words():
    chance = random.Random(7)
    for _ in range(300):
        header = chance.choice([[HEADER], [["WORD", "definition"]], [["#mots ", "Indices"]], []])
        rows = [*header, *ROWS]
        if chance.random() < 0.3:
            rows = [row[::-1] for row in rows]
        if chance.random() < 0.3:
            rows.insert(chance.randrange(1, 5), chance.choice([[], ["", ""], [" "]]))
        rows = [*chance.choice(TITLES), *rows]
        if chance.random() < 0.2:
            rows = [[*row, ""] for row in rows]
        quoting = chance.choice([csv.QUOTE_MINIMAL, csv.QUOTE_ALL])
        text = as_csv(
            rows, chance.choice(",;\t|"), chance.choice(["\n", "\r\n", "\r"]), quoting=quoting
        )
        case = chance.choice([str, str.upper, str.lower])
        encoding = chance.choice(ENCODINGS)
        expected = {word: [case(clue)] for word, [clue] in WORDS.items()}
        assert words(case(text).encode(encoding), drawings=False) == expected, (
            encoding,
            case(text),
        )


@pytest.mark.parametrize("encoding", ["cp1252", "mac-roman", "cp850", "iso-8859-15", "utf-32"])
@pytest.mark.parametrize("word", ["école", "fenêtre", "maïs", "ÉCOLE", "garçon", "Zèbre", "hôtel"])
def test_one_accent_is_enough_to_tell_the_encoding(word, encoding):
    assert read(f"{word}\nchat\nlune".encode(encoding)).words[0].text == word


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("собака;животное, которое лает\nмолоко;белый напиток\nсолнце;светит днём", "cp1251"),
        ("θάλασσα;μεγάλο νερό\nβουνό;είναι ψηλό\nφεγγάρι;λάμπει τη νύχτα", "cp1253"),
        ("niño;pequeño\ncamión;vehículo\nárbol;tiene hojas", "cp1252"),
        ("Straße;für Autos\nKäse;aus Milch\nVögel;können fliegen", "cp1252"),
        ("ありがとう;merci\nさようなら;au revoir\nこんにちは;bonjour", "utf-16-le"),
    ],
)
def test_other_alphabets(text, encoding):
    found = read(text.encode(encoding)).words
    assert [[word.text, *word.definitions] for word in found] == [
        line.split(";") for line in text.splitlines()
    ]


def test_damaged_accents_are_mended():
    text = as_csv([HEADER, *ROWS])
    assert words(unicodedata.normalize("NFD", text)) == WORDS
    assert words(text.encode() + "Été,Chaud".encode("cp1252")) == WORDS | {"ETE": ["Chaud"]}
    assert words("mot,indice\nforêt,où l’on se perd".encode().decode("cp1252")) == {
        "FORET": ["où l’on se perd"]
    }
    assert skipped("chat\nfor\ufffdt\nlune") == [(2, "unreadable")]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("aube,6:30\nsoir,19:00", {"AUBE": ["6:30"], "SOIR": ["19:00"]}),
        (
            "aube;tôt, très tôt\nsoir;tard, enfin",
            {"AUBE": ["tôt, très tôt"], "SOIR": ["tard, enfin"]},
        ),
        ("aube,tôt, très tôt\nsoir,tard", {"AUBE": ["tôt, très tôt"], "SOIR": ["tard"]}),
        ("aube, tôt\nsoir, tard", {"AUBE": ["tôt"], "SOIR": ["tard"]}),
        (
            "aube,tôt,au chant du coq\nsoir,tard",
            {"AUBE": ["tôt", "au chant du coq"], "SOIR": ["tard"]},
        ),
        (
            "aube : 6:30, pile\nsoir : 19:00, pile",
            {"AUBE": ["6:30, pile"], "SOIR": ["19:00, pile"]},
        ),
        ("tiers : 0,33\nquart : 0,25", {"TIERS": ["0,33"], "QUART": ["0,25"]}),
        (
            "1. aube: tôt\n2) soir = tard\n• midi – pile",
            {"AUBE": ["tôt"], "SOIR": ["tard"], "MIDI": ["pile"]},
        ),
        ("arc-en-ciel - en couleurs\nsoir", {"ARCENCIEL": ["en couleurs"], "SOIR": []}),
        ("aube\tdawn;soir\tevening;", {"AUBE": ["dawn"], "SOIR": ["evening"]}),
        ("aube,dawn;soir,evening", {"AUBE": ["dawn"], "SOIR": ["evening"]}),
        ("aube, soir, midi, nuit", {"AUBE": [], "SOIR": [], "MIDI": [], "NUIT": []}),
        ("- aube\n- soir\n- midi", {"AUBE": [], "SOIR": [], "MIDI": []}),
        ("Sciences, 6e B\n\naube\nsoir", {"AUBE": [], "SOIR": []}),
        ("Mots\naube\nsoir", {"AUBE": [], "SOIR": []}),
        ("Dictée du lundi :\naube\nsoir", {"AUBE": [], "SOIR": []}),
        ("Monday 3rd March\ndawn\ndusk", {"DAWN": [], "DUSK": []}),
        ("For Friday 7\ndawn\ndusk", {"DAWN": [], "DUSK": []}),
        ("Semaine 3 : le jour\naube : tôt\nsoir : tard", {"AUBE": ["tôt"], "SOIR": ["tard"]}),
        ("Mot : Définition\naube : tôt, très tôt", {"AUBE": ["tôt, très tôt"]}),
        ("| Mot | Sens |\n|---|---|\n| **aube** | tôt |", {"AUBE": ["tôt"]}),
        ("```csv\nmot,sens\naube,tôt\n```", {"AUBE": ["tôt"]}),
        ("sep=;\naube;a,b\nsoir;c,d", {"AUBE": ["a,b"], "SOIR": ["c,d"]}),
        (
            'aube\t"Tôt" le matin\nsoir\t"tard\nmidi\tpile',
            {"AUBE": ['"Tôt" le matin'], "SOIR": ['"tard'], "MIDI": ["pile"]},
        ),
        (
            'aube,"tôt\nle matin"\nsoir, "tard, oui" ',
            {"AUBE": ["tôt le matin"], "SOIR": ["tard, oui"]},
        ),
        ("aube : tôt;;\nsoir : tard;;", {"AUBE": ["tôt"], "SOIR": ["tard"]}),
        ("1;aube;tôt\n2;soir;tard", {"AUBE": ["tôt"], "SOIR": ["tard"]}),
        ("1066;Hastings\n1815;Waterloo", {"HASTINGS": ["1066"], "WATERLOO": ["1815"]}),
        (
            "Bataille;Quand\nIéna;1806\nSedan;1870\nValmy;1792",
            {"IENA": ["1806"], "SEDAN": ["1870"], "VALMY": ["1792"]},
        ),
        ("Question;Réponse\nCapitale de l’Italie;Rome", {"ROME": ["Capitale de l’Italie"]}),
        ("Front\tBack\nWhere the sun goes to bed\twest", {"WEST": ["Where the sun goes to bed"]}),
        ("N°;Mot;Nature;Sens 1;Sens 2;Vu\n1;aube;nom;tôt;matin;oui", {"AUBE": ["tôt", "matin"]}),
        ("Mot;Anglais\naube;dawn", {"AUBE": ["dawn"]}),
        ("Mot;Sens;;Mot;Sens\naube;tôt;;soir;tard", {"AUBE": ["tôt"], "SOIR": ["tard"]}),
        ("Classe;CM1\nDate;3 mai\nMot;Sens\naube;tôt", {"AUBE": ["tôt"]}),
        (
            "aube;tôt\nmidi;pile\nMot;Sens\nsoir;tard",
            {"AUBE": ["tôt"], "MIDI": ["pile"], "SOIR": ["tard"]},
        ),
        ("aube;dawn\nréponse;answer", {"AUBE": ["dawn"], "REPONSE": ["answer"]}),
        ("mots croisés;une grille\naube;tôt", {"MOTSCROISES": ["une grille"], "AUBE": ["tôt"]}),
        (
            "mot;sens\nbalise;<b> met en gras si a < b\ncalcul;'=1+1",
            {"BALISE": ["<b> met en gras si a < b"], "CALCUL": ["=1+1"]},
        ),
    ],
)
def test_shapes_of_lists(text, expected):
    assert words(text) == expected


def test_anki_directives_are_obeyed():
    export = (
        "\ufeff#separator:Semicolon\n#html:true\n#notetype column:1\n#deck column:2\n"
        "#tags column:5\n"
        'Basic;Ferme;<div>la <i>poule</i></div>;"Elle pond<br>des &oelig;ufs [sound:a.ogg]";cour\n'
        'Cloze;Ferme;Le {{c1::canard::oiseau}} barbote;"<img src=""mare.png"">";mare\n'
    )
    assert words(export) == {"POULE": ["Elle pond des œufs"], "CANARD": ["Le ___ barbote"]}
    assert words("#html:false\ngras\t<b>ainsi</b>") == {"GRAS": ["<b>ainsi</b>"]}
    assert words("#columns:Clue\tWord\nbright\tsun") == {"SUN": ["bright"]}


@pytest.mark.parametrize(
    ("cell", "spellings"),
    [
        ("une abeille", ["abeille"]),
        ("L’automne", ["automne"]),
        ("Le renard", ["renard"]),
        ("LE RENARD", ["RENARD"]),
        ("Un Renard", ["Renard"]),
        ("la Loire", ["Loire"]),
        ("Le Corbusier", ["Le Corbusier"]),
        ("LA ROCHELLE", ["LA ROCHELLE"]),
        ("lavande", ["lavande"]),
        ("a priori", ["a priori"]),
        ("un oignon / un ognon", ["oignon", "ognon"]),
        ("cuiller/cuillère", ["cuiller", "cuillère"]),
        ("le/la pianiste", ["pianiste"]),
        ("heureux/euse", ["heureux"]),
        ("km/h", ["km/h"]),
        ("un(e) ami(e)", ["ami", "amie"]),
        ("pétale (n.m.)", ["pétale"]),
    ],
)
def test_articles_and_aliases(cell, spellings):
    [word] = read(f"mot;indice\n{cell};un exemple").words
    assert [word.text, *word.aliases] == spellings


def test_the_language_is_found_from_the_words():
    english = read("the moon;lune\nan apple;pomme\na horse;cheval")
    assert (english.language, [w.text for w in english.words]) == ("en", ["moon", "apple", "horse"])
    assert read("word,definition\nlapin,rabbit\ncheval,horse").language == "fr"
    assert words("der Hund;chien\ndie Katze;chat") == {"HUND": ["chien"], "KATZE": ["chat"]}
    assert words("the moon;lune\nun lapin;rabbit\nla pomme;apple").keys() == {
        "MOON",
        "LAPIN",
        "POMME",
    }


def test_rows_of_one_word_are_merged():
    reading = read("mot;sens\nla pêche;Un fruit\nPÊCHE;un fruit;Un sport\npéché;Une faute")
    assert [(w.text, w.definitions) for w in reading.words] == [
        ("pêche", ("Un fruit", "Un sport", "Une faute"))
    ]
    assert [(note.row, note.code) for note in reading.notes] == [(4, "merged")]


def test_every_row_left_out_is_reported_as_a_spreadsheet_numbers_it():
    rows = [
        ["Ma liste"],
        [],
        HEADER,
        ["coq", "Il chante\nle matin"],
        ["un os", "Pour le chien"],
        ["", "Sans mot"],
        ["Semaine 2"],
        HEADER,
        ["a" * 14, "b" * 300],
        ["a" * 15, "Trop long"],
        ["bavard", "b" * 301],
    ]
    assert words(as_csv(rows)).keys() == {"COQ", "A" * 14}
    assert skipped(as_csv(rows)) == [
        (5, "too_short"),
        (6, "no_word"),
        (7, "heading"),
        (8, "header"),
        (10, "too_long"),
        (11, "long_definition"),
    ]


def test_a_title_that_could_be_a_word_is_pointed_out():
    text = "Nature\n" + as_csv(ROWS)
    reading = read(text)
    assert (reading.title, [note.code for note in reading.notes]) == ("Nature", ["title"])
    assert words(text, first_row=1) == {"NATURE": []} | WORDS


def test_two_languages_are_ambiguous_until_one_is_chosen():
    text = "unité;allemand;Français\n1;der Mond;la lune"
    problem = read(text).problem
    assert problem.code == "which_column" and "--word" in problem.message
    assert words(text, word="FRANCAIS") == words(text, word="3") == {"LUNE": ["der Mond"]}
    assert words(text, language="de") == {"MOND": ["la lune"]}
    assert words(text, word="2", clues=("none",)) == {"MOND": []}


def test_each_guess_can_be_overruled():
    assert words("Bête;Cri\nâne;braiment", header_row=1) == {"ANE": ["braiment"]}
    assert words("Bête;Cri\nâne;braiment", word="cri") == {"BRAIMENT": ["âne"]}
    assert words("mot;terme", header_row=0) == {"MOT": ["terme"]}
    assert words("aube : tôt", separator="none") == {"AUBETOT": []}
    assert words("aube~tôt", separator="~") == {"AUBE": ["tôt"]}
    assert read("café".encode("cp1252"), encoding="mac-roman").words[0].text == "cafÈ"
    assert read("mot;niveau\naube;3", ignored=("niveau",)).words[0].level == 2
    assert read("aube;tôt;jour", theme="3").words[0].theme == "jour"


def test_themes_levels_aliases_and_drawings_have_their_columns():
    reading = read("Mot;Thème;Niveau;Variantes;Dessin\nclé;maison;facile;clef;🔑\nlit;;;;lit.png")
    key = reading.words[0]
    assert (key.theme, key.level, key.aliases) == ("maison", 1, ("clef",))
    assert [drawing.name for drawing in key.drawings] == ["key"]
    assert [note.code for note in reading.notes] == ["unknown_drawing"]


@pytest.mark.parametrize(
    ("data", "choices", "code"),
    [
        (b"", {}, "empty"),
        (b" \n;;\n", {}, "empty"),
        (b"word,definition,theme\n", {}, "no_words"),
        (b"word;definition;theme\n", {}, "no_words"),
        ("mot;définition", {}, "no_words"),
        ("Définition\nElle brille", {}, "which_column"),
        (b"%PDF-1.7", {}, "other_format"),
        ("<html><table>", {}, "other_format"),
        (bytes(range(1, 200)) * 5, {}, "not_a_list"),
        ("aube;tôt", {"word": "7"}, "unknown_column"),
        ("aube;tôt", {"word": "1", "clues": ("1",)}, "same_column"),
        ("aube;tôt", {"encoding": "ascii"}, "wrong_encoding"),
        ("aube;tôt", {"encoding": "rot13"}, "unknown_encoding"),
        ("aube;tôt", {"separator": "dash dash"}, "unknown_separator"),
        ("aube;tôt", {"header_row": 9}, "empty_header"),
        ("aube;tôt", {"language": "French!"}, "unknown_language"),
        ('language = "French"\n[[word]]\ntext = "aube"', {}, "bad_deck_file"),
        ("[[word]]\ntext = ", {}, "bad_deck_file"),
        ("aube" + ";x" * 300 + "\nsoir;y", {}, "too_many_columns"),
    ],
)
def test_what_cannot_be_read_is_refused_by_its_cause(data, choices, code):
    reading = read(data, **choices)
    assert (reading.problem.code, reading.words) == (code, [])


def test_no_mix_of_awkward_pieces_breaks_the_reader():
    pieces = [*',;\t|:"\n\n\n/()# ', "mot", "sens", "un ", "lune", "é", "<b>", "1", "\0", "#html:"]
    pieces += ["{{c1::", "}}", "## ", "**", "<hr id=answer>", " n.m. ", '{"', '["', "dog", "==="]
    chance = random.Random(3)
    for _ in range(1500):
        reading = read("".join(chance.choices(pieces, k=chance.randrange(30))))
        assert bool(reading.words) != bool(reading.problem)

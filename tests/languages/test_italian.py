import pytest

import plainly
from plainly.language.it.conjugation import paradigm
from plainly.language.it.lexicon import syllables
from tests.languages.writing import guard_says, scores, sentences
from tests.rules.checking import findings, fixed, flagged


@pytest.mark.parametrize(
    "parts",
    [
        ["Vale l'art. 5 del D.Lgs. 33/2013 (cfr. lett. b).", "Firma il dott. Rossi."],
        ["Porti foto, ricevute, ecc.", "Il resto non serve."],
        ["Scrive la Acqua S.p.A. per conto del Comune."],
        ["Il sito è inps.it.", "La domanda è gratuita."],
    ],
)
def test_abbreviations_end_no_sentence(parts):
    assert [each.text for each in sentences(" ".join(parts), "it")] == parts


@pytest.mark.parametrize(
    ("word", "count"),
    [("casa", 2), ("ufficio", 3), ("paese", 3), ("aiuola", 3), ("mio", 2), ("attuale", 4)],
)
def test_syllables(word, count):
    assert syllables(word) == count


@pytest.mark.parametrize("apostrophe", "'’")
def test_the_formulas_count_an_elided_word_apart(apostrophe):
    found = scores(f"L{apostrophe}ufficio apre alle nove.", "it")
    assert found["gulpease"] == pytest.approx(89 + (300 - 10 * 20) / 5)
    assert found["flesch-vacca"] == pytest.approx(206 - 65 * 9 / 5 - 5)


def test_a_semicolon_ends_a_sentence_for_the_formulas():
    assert scores("Oggi apre; domani chiude.", "it")["gulpease"] == 89 + (600 - 10 * 20) / 4


def test_officialese_is_harder_on_all_four_scores():
    easy = scores("Porta la foto e paga qui.", "it")
    hard = scores(
        "L'espletamento delle procedure di rendicontazione propedeutiche all'erogazione del "
        "finanziamento è subordinato alla preventiva acquisizione della documentazione "
        "comprovante la sussistenza dei requisiti di ammissibilità dell'intervento.",
        "it",
    )
    for name in ("base", "lexical", "syntactic", "global"):
        assert 0 <= easy[f"difficulty-{name}"] < 25 < 55 < hard[f"difficulty-{name}"] <= 100


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("La domanda è stata respinta.", ["è stata respinta"]),
        ("Il modulo viene firmato ogni anno.", ["viene firmato"]),
        ("Il modulo va firmato entro lunedì.", ["va firmato"]),
        ("La tassa deve essere pagata subito.", ["essere pagata"]),
        ("Il sindaco è arrivato ieri.", []),
        ("Maria si è iscritta al corso.", []),
        ("Il sindaco va a Roma e viene domani.", []),
        ("Il gestore è tenuto a rispondere.", []),
    ],
)
def test_passives(text, found):
    assert flagged(text, "passive-voice", language="it") == found


@pytest.mark.parametrize(
    ("rule", "text", "mended"),
    [
        (
            "passive-voice",
            "La domanda è stata respinta dal Comune.",
            "Il Comune ha respinto la domanda.",
        ),
        (
            "passive-voice",
            "Il modulo va firmato dai genitori.",
            "I genitori devono firmare il modulo.",
        ),
        (
            "passive-voice",
            "I dati vengono controllati dall’ufficio.",
            "L’ufficio controlla i dati.",
        ),
        ("passive-voice", "La domanda non è stata firmata dal padre.", None),
        ("legalese", "Decide ai sensi dell’articolo 5.", "Decide secondo l’articolo 5."),
        ("legalese", "Decide ai sensi dell'articolo 5 e dell'articolo 6.", None),
        ("legalese", "Scrive in ordine agli orari.", "Scrive sugli orari."),
        ("legalese", "Decide ai sensi di legge.", "Decide secondo la legge."),
        ("legalese", "Deve presentare l'istanza oggi.", "Deve presentare la domanda oggi."),
        ("legalese", "Deve presentare un'istanza oggi.", "Deve presentare una domanda oggi."),
        (
            "legalese",
            "Qualora il modulo sia incompleto, lo rifiutiamo.",
            "Se il modulo è incompleto, lo rifiutiamo.",
        ),
        ("legalese", "Qualora il cliente paghi e ritiri la merce, chiudiamo.", None),
        ("wordy", "Al fine di ridurre i costi, chiudiamo.", "Per ridurre i costi, chiudiamo."),
        ("wordy", "Chiude al fine di ridurre i costi e di riparare il tetto.", None),
        ("wordy", "L'ufficio provvederà a inviare la lettera.", "L'ufficio invierà la lettera."),
        ("nominalization", "Devi effettuare il pagamento della tassa.", "Devi pagare la tassa."),
        (
            "nominalization",
            "Gli uffici hanno proceduto alla verifica degli atti.",
            "Gli uffici hanno verificato gli atti.",
        ),
        ("nominalization", "Si procede alla verifica degli atti.", None),
        ("nominalization", "Devi effettuare il pagamento della tassa e della multa.", None),
        ("complex-word", "Inizia ad utilizzare il modulo.", "Inizia a usare il modulo."),
    ],
)
def test_a_fix_is_grammatical_or_absent(rule, text, mended):
    assert fixed(text, rule, language="it") == mended


@pytest.mark.parametrize(
    "text",
    [
        "In ultima istanza decide il giudice.",
        "Metti i nomi in ordine alfabetico.",
        "L'impianto è a norma di legge.",
        "Il cartello dice «ai sensi della legge».",
    ],
)
def test_ordinary_uses_pass(text):
    assert flagged(text, "legalese", language="it") == []


def test_only_a_fix_that_keeps_the_meaning_is_safe():
    [purpose] = findings("Chiude al fine di ridurre i costi.", "wordy", language="it")
    [law] = findings("Decide ai sensi della legge.", "legalese", language="it")
    assert (purpose.fixes[0].safe, law.fixes[0].safe) == (True, False)


@pytest.mark.parametrize(
    ("verb", "slot", "form"),
    [
        ("pagare", "future one", "pagherà"),
        ("rilasciare", "conditional many", "rilascerebbero"),
        ("fare", "imperfect many", "facevano"),
        ("porre", "gerund", "ponendo"),
        ("definire", "present one", "definisce"),
        ("cuocere", "present one", None),
    ],
)
def test_conjugation(verb, slot, form):
    assert paradigm(verb).get(slot) == form


ASIDE = "che si trova sul sito del Comune oppure allo sportello aperto ogni mattina"


@pytest.mark.parametrize(
    ("text", "found"),
    [
        (f"Il modulo ({ASIDE}) è gratuito.", [ASIDE]),
        (f"Il modulo – {ASIDE} – è gratuito.", [ASIDE]),
        (f"Il modulo, {ASIDE}, costa poco.", [ASIDE]),
        (f"Serve il modulo ({ASIDE}).", []),
        ("Il modulo (gratuito) è sul sito.", []),
    ],
)
def test_long_asides(text, found):
    assert flagged(text, "long-aside", language="it") == found


@pytest.mark.parametrize(
    ("rewrite", "fault"),
    [
        ("Se non paghi entro trenta giorni, devi ridare la tessera.", None),
        ("Se paghi entro trenta giorni, devi ridare la tessera.", "negation"),
        ("Se non paghi entro venti giorni, devi ridare la tessera.", "number"),
        ("Se non paghi entro trenta giorni, puoi ridare la tessera.", "must"),
        ("Se non paghi dopo trenta giorni, devi ridare la tessera.", "by"),
        ("Non paghi entro trenta giorni e devi ridare la tessera.", "if"),
        ("Se non paghi entro trenta giorni. Devi ridare la tessera.", "fragment"),
    ],
)
def test_the_guard(rewrite, fault):
    source = "Qualora non paghi entro trenta giorni, devi restituire la tessera."
    assert guard_says(source, rewrite, "it") == fault


def test_a_rewrite_combines_the_fixes():
    text = "Al fine di ottenere la tessera, il cittadino deve effettuare il pagamento della quota."
    best = plainly.simplify(text, language="it").rewrites[0]
    assert best.text == "Per ottenere la tessera, il cittadino deve pagare la quota."


def test_a_split():
    first, second = "Il Comune raccoglie le domande ogni mattina", "a Regione paga i premi a marzo."
    best = plainly.simplify(f"{first}; l{second}", language="it", operations=["split"]).rewrites[0]
    assert best.text == f"{first}. L{second}"

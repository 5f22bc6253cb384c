from unicodedata import normalize

import pytest

import plainly
from plainly.language.lexicon import Connective
from plainly.measures.features import connectives_in, sentence_features
from tests.languages.writing import guard_says, scores, sentences
from tests.rules.checking import findings, fixed, flagged


@pytest.mark.parametrize(
    "parts",
    [
        ["Az Art. 5. § (1) bekezdése 2021. július 1-jén változott.", "Ez pl. Önt is érinti."],
        ["A levelet elküldi a NAV.", "Ez ingyenes."],
        ["Lásd a 2017. évi CL. törvényt és a Fémtv. 4. §-át."],
    ],
)
def test_abbreviations_and_ordinals_end_no_sentence(parts):
    assert [each.text for each in sentences(" ".join(parts), "hu")] == parts


def test_the_indices():
    found = scores("A hivatal hétfőn zárva van.", "hu")
    assert found["flesch-hungarian"] == pytest.approx(206.835 - 1.015 * 5 - 50 * 9 / 5)
    assert (found["sentence-length"], found["basic-words"]) == (5, 100)


def test_the_five_classes_of_connective():
    [sentence] = sentences("Amikor kér, például adatot, de nem kap, ezért sőt panaszt tesz.", "hu")
    assert {token.lower: kind for kind, token in connectives_in(sentence)} == {
        "amikor": Connective.TEMPORAL,
        "például": Connective.ILLUSTRATIVE,
        "de": Connective.CONTRASTIVE,
        "ezért": Connective.EXPLANATORY,
        "sőt": Connective.AMPLIFYING,
    }


def test_word_tables_stand_in_for_a_tagger():
    [sentence] = sentences("A bevallást és ezt is be kell adni.", "hu")
    found = sentence_features(sentence)
    names = ("n_modal_verbs", "n_conjunctions", "n_nominalizations", "n_anaphora")
    assert [found[name] for name in names] == [1, 1, 1, 1]


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("A kérelem elutasításra kerül.", ["elutasításra kerül"]),
        ("Az adat nem kerül felülírásra.", ["kerül felülírásra"]),
        ("A lista közzétételre fog kerülni.", ["közzétételre fog kerülni"]),
        ("A jegy ezer forintba kerül.", []),
        ("Ez sok munkába és kevés pénzbe került.", []),
        ("A levél az asztalra került.", []),
        ("A kép a kiállításra került.", []),
        ("A csomag másik állomásra került.", []),
        ("Holnap ellenőrzésre kerül sor.", []),
    ],
)
def test_the_periphrastic_passive(text, found):
    assert flagged(text, "passive-voice", language="hu") == found


def test_accents_saved_as_marks_of_their_own_change_nothing():
    text, verb = (normalize("NFD", each) for each in ("A díj levonásra kerül.", "levonásra kerül"))
    assert flagged(text, "passive-voice", language="hu") == [verb]


def test_the_passive_is_a_warning_with_no_doer():
    [finding] = findings("A díj levonásra kerül.", "passive-voice", language="hu")
    assert finding.severity == "warning"


@pytest.mark.parametrize(
    ("rule", "text", "mended"),
    [
        ("passive-voice", "A kérelem elutasításra került.", "A kérelmet elutasították."),
        ("passive-voice", "Az összeg nem kerül levonásra.", "Az összeget nem vonják le."),
        ("passive-voice", "A kérelem elutasításra kerül, és érvényét veszti.", None),
        ("legalese", "Amennyiben kérdése van, írjon.", "Ha kérdése van, írjon."),
        ("legalese", "Abban az esetben, ha késik, szóljon.", "Ha késik, szóljon."),
        ("legalese", "Az irat átvételét követően fizessen.", "Az irat átvétele után fizessen."),
        ("legalese", "A belépést megelőzően fizessen.", "A belépés előtt fizessen."),
        ("legalese", "A belépést és az azonosítást követően fizessen.", None),
        ("legalese", "Levelet küldünk az adózó részére.", "Levelet küldünk az adózónak."),
        ("legalese", "Levelet küldünk az ügyfelek részére.", "Levelet küldünk az ügyfeleknek."),
        ("legalese", "Levelet küldünk a vevő és az adózó részére.", None),
        ("legalese", "Küldje el elektronikus úton.", "Küldje el elektronikusan."),
        ("legalese", "Küldje el papíralapú vagy elektronikus úton.", None),
        ("nominalization", "A hivatal döntést hozott.", "A hivatal döntött."),
        (
            "nominalization",
            "Munkatársaink a kitöltésben segítséget nyújtanak.",
            "Munkatársaink a kitöltésben segítenek.",
        ),
        ("nominalization", "A hivatal gyors döntést hozott.", None),
        ("nominalization", "A kifizetésre jövő héten kerül sor.", None),
    ],
)
def test_a_fix_is_grammatical_or_absent(rule, text, mended):
    assert fixed(text, rule, language="hu") == mended


@pytest.mark.parametrize(
    "text",
    [
        "Annyiban jó, amennyiben olcsó.",
        "A bevétel egy részére nem jár kedvezmény.",
        "A korábban tett nyilatkozatot őrizze meg.",
        "Az űrlapon ez áll: „amennyiben kéri”.",
    ],
)
def test_ordinary_uses_pass(text):
    assert plainly.check(text, language="hu") == []


def test_a_swap_mends_the_article():
    swaps = (("gépjármű", "autó"),)
    mended = fixed("A gépjármű új.", "preferred-term", language="hu", swaps=swaps)
    assert mended == "Az autó új."


@pytest.mark.parametrize(
    ("rewrite", "fault"),
    [
        ("Ha nem fizet harminc napig, a hivatal megbüntetheti.", None),
        ("Ha fizet harminc napig, a hivatal megbüntetheti.", "negation"),
        ("Ha nem fizet húsz napig, a hivatal megbüntetheti.", "number"),
        ("Ha nem fizet harminc napig, a hivatal megbünteti.", "may"),
        ("Nem fizet harminc napig, a hivatal megbüntetheti.", "if"),
    ],
)
def test_the_guard(rewrite, fault):
    source = "Amennyiben nem fizet harminc napig, a hivatal bírságot szabhat ki."
    assert guard_says(source, rewrite, "hu") == fault


def test_a_rewrite_combines_the_fixes():
    text = "Amennyiben a határidőt követően fizet, akkor a kérelem elutasításra kerül."
    best = plainly.simplify(text, language="hu").rewrites[0]
    assert best.text == "Ha a határidő után fizet, akkor a kérelmet elutasítják."


@pytest.mark.parametrize(
    "text", ["`kód`", "?!", "„", "Részére.", "`a` követően `b` kerül `c`.", "Sor", "(a) – b – c"]
)
@pytest.mark.parametrize("language", ["hu", "it"])
def test_scraps_of_text_give_no_warning_and_no_rewrite(text, language):
    found = plainly.check(text, language=language, register="easy")
    assert [each.rule for each in found if each.fixes] == []
    assert not plainly.simplify(text, language=language).rewrites

"""The Italian words that carry a sentence's logic."""

from plainly.language.it.grammar import GRAMMAR
from plainly.language.meaning import Meaning, force
from plainly.language.sentence import Sentence
from plainly.language.universal import tensed_word


def is_whole(sentence: Sentence) -> bool:
    """Italian needs no subject, so a finite verb in the main clause is enough."""
    root = sentence.root
    return tensed_word(sentence, root) is not None and not sentence.child(root, "mark")


MEANING = Meaning(
    negations=frozenset(
        "non né nessuno nessun nessuna nessun' niente nulla mai neanche nemmeno neppure".split()
    ),
    number_words=frozenset(
        """zero due tre quattro cinque sei sette otto nove dieci undici dodici quindici diciotto
        venti ventiquattro trenta quaranta quarantacinque cinquanta sessanta settanta ottanta
        novanta cento centoventi centottanta mille milione milioni miliardo miliardi metà doppio
        triplo""".split()
    ),
    forces=(
        force(
            "must",
            "dovere devo devi dobbiamo dovete obbligo obbligatorio obbligatoriamente bisogna "
            "occorre",
            "va vanno andrà andranno necessario tenuto tenuta tenuti tenute obbligare serve",
        ),
        force("should", "dovrebbe dovrebbero", "consigliare raccomandare opportuno"),
        force(
            "may",
            "potere posso puoi possiamo potete facoltà",
            "possibile possibilità consentire consentito permettere permesso grado diritto",
        ),
        force("forbid", "vietare vietato divieto proibire proibito"),
        force(
            "if",
            "se qualora purché",
            "caso casi ove laddove condizione patto ipotesi eventualità quando",
        ),
        force("unless", "salvo tranne eccetto fuorché", "eccezione meno escluso esclusione"),
        force("until", "finché fino sino"),
        force("by", "entro"),
        force("without", "senza", "assenza mancanza privo"),
        force("only", "solo soltanto solamente esclusivamente unicamente"),
        force("always", "sempre"),
        force("at least", "almeno", "minimo"),
        force("or", "o od oppure e/o", "ovvero alternativa"),
    ),
    parties={
        form: forms.split()[0]
        for forms in (
            "io me mi mio mia miei mie",
            "noi nostro nostra nostri nostre",
            "tu te ti tuo tua tuoi tue voi vostro vostra vostri vostre",
        )
        for form in forms.split()
    },
    grammar=GRAMMAR,
    is_whole=is_whole,
)

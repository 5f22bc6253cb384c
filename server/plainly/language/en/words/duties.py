"""Tells a sentence that puts a duty on someone from one that states a result."""

from plainly.language.sentence import Sentence, Token

PARTIES = frozenset(
    """i we you he she they who admin administrator agency applicant author bank board borrower
    business buyer caller candidate claimant client committee company consumer contractor
    contributor creditor customer department developer director employee employer everyone
    implementation implementer individual institution landlord lender lessee lessor licensee
    licensor maintainer manager member offeror officer official operator organisation organization
    owner participant party patient people person processor provider purchaser recipient resident
    reviewer secretary seller server servicer staff student subcontractor subscriber supplier team
    tenant user vendor verifier""".split()
)
# Only a person or an office does these, so a reader needs to know which one.
PAPERWORK = frozenset(
    """advise answer approve certify complete consult contact deliver disclose document file furnish
    inform inspect mail notify obtain pay prepare publish report return review sign submit
    tell""".split()
)
# Someone has to do these. In the passive, "must" gives that someone an order.
_ACTS = PAPERWORK | frozenset(
    """add address ask check clean clear conduct destroy direct enter explain fill follow give
    identify install keep maintain make perform post provide record register request retain send
    serve state supply test update verify""".split()
)
# A document or a product can be made to do these.
_MEETING = frozenset(
    """address comply conform contain describe display explain identify indicate list meet show
    specify state use""".split()
)
# These happen by the force of the text, whoever the subject is.
_RESULTS = frozenset(
    """accrue acquire affect allow apply arise authorize bear become begin bind cease commence
    consider constitute construe continue control convert count cover deem effect end enjoy
    entitle exceed exist expire extend forfeit govern have include interpret inure lapse limit lose
    mean occur operate own pass permit preclude presume prevail prevent receive refer relieve remain
    renew require result run succeed supersede survive terminate treat vest waive""".split()
)
_SURE_RESULTS = frozenset(
    """accrue become cease constitute construe deem entitle expire govern interpret lapse presume
    prevail supersede survive vest""".split()
)
_RESULTS_FOR_THINGS = frozenset("apply begin commence continue end remain renew terminate".split())
_DOER_ENDINGS = ("er", "or", "ee", "ant")
_THINGS = frozenset(
    "chapter error fee grant guarantee letter matter number offer order transfer waiver".split()
)
_STATES = frozenset("binding effective final invalid liable void".split())
_NOBODY = frozenset({"no", "nothing", "neither", "none", "nor", "only"})
_INSTRUMENTS = frozenset(
    """act addendum agreement amendment article clause condition contract law licence license order
    paragraph policy provision regulation rule schedule section statute term terms""".split()
)


def subject_of(sentence: Sentence, token: Token) -> Token | None:
    verb = sentence.head(token) if token.dep in ("aux", "auxpass", "advmod") else token
    subject = sentence.child(verb, "nsubj", "nsubjpass")
    if subject and subject.tag == "WDT" and verb.dep == "relcl":
        return sentence.head(verb)
    return subject


def is_party(noun: Token) -> bool:
    """A person or a body, by its word or its name."""
    lemma = noun.lemma.removesuffix("s") if noun.tag == "NNPS" else noun.lemma
    if lemma in PARTIES or lemma == "partie":
        return True
    return noun.pos == "PROPN" and lemma not in _INSTRUMENTS and not noun.is_placeholder


def is_instrument(noun: Token) -> bool:
    return noun.lemma in _INSTRUMENTS


def gives_duty(sentence: Sentence, shall: Token) -> bool:
    """This "shall" gives an order. In "shall not be liable" it states a fact, and "must" cannot."""
    verb, subject = sentence.head(shall), subject_of(sentence, shall)
    if subject is None or subject.i > shall.i or subject.lower in ("i", "we") or verb.pos != "VERB":
        return False
    if any(each.lemma in _RESULTS for each in (verb, *sentence.children(verb, "conj"))):
        return False
    thing = sentence.child(verb, "dobj")
    around = [*sentence.tokens[: shall.i], *(sentence.children(thing, "det") if thing else ())]
    if any(each.lower in _NOBODY for each in around):
        return False  # "It shall acquire no rights."
    if sentence.child(verb, "auxpass"):
        # "The tenant shall be paid" gives the tenant no duty.
        return verb.lemma in _ACTS and subject.lemma not in PARTIES
    if is_party(subject) or (
        subject.lemma.endswith(_DOER_ENDINGS) and subject.lemma not in _THINGS
    ):
        return True
    return verb.lemma in _MEETING and not sentence.child(verb, "neg")


def gives_result(sentence: Sentence, shall: Token) -> bool:
    """This "shall" tells what will hold: "The clause shall survive"."""
    verb, subject = sentence.head(shall), subject_of(sentence, shall)
    if subject is None or subject.i > shall.i or sentence.child(verb, "conj"):
        return False
    if verb.lemma == "be":
        return any(each.lower in _STATES for each in sentence.children(verb, "acomp"))
    if verb.lemma in _SURE_RESULTS:
        return verb.lemma not in ("cease", "construe", "interpret") or not is_party(subject)
    is_active = not sentence.child(verb, "auxpass", "dobj")
    return verb.lemma in _RESULTS_FOR_THINGS and is_active and is_instrument(subject)

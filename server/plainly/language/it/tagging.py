"""Where Italian sentences end, and what each token is."""

import re
from typing import Any

from plainly.language import universal
from plainly.language.it.articles import PREPOSITIONS
from plainly.language.it.conjugation import irregular_verbs
from plainly.language.pack import Describer
from plainly.language.segments import Stops

_ABBREVIATIONS = """all arch art artt avv ca cap cat cd cfr cit civ co cod cons coop delib det dlgs
    doc dott dr ecc egr es fig gent geom gg ing lett lgs ll nn nr ns on pag pagg par pen pp proc
    prof prot prov rag reg rep rif sez sig sigg spett ss succ tab tel uff vs"""

STOPS = Stops(
    # The second kind has stops inside, as in "d.lgs." and "S.p.A.".
    re.compile(
        rf"(?i)(?:{'|'.join(_ABBREVIATIONS.split())})\.|(?:[a-z]{{1,3}}\.){{2,7}}(?<!\.it\.)"
    ),
    closing=re.compile(r"(?i)(?:ecc|etc|s\.m\.i|ss\.mm\.ii|s\.p\.a|s\.r\.l|(?-i:[A-KM-Z]))\."),
    goes_on=lambda word, after_it: word[0].islower() and after_it != ")",
)


def describer(nlp: Any) -> Describer:
    plain = universal.describer(nlp)

    def describe(token: Any) -> tuple[str, str, str]:
        lemma, pos, morph = plain(token)
        if token.lower_ in PREPOSITIONS and pos in ("ADP", "DET"):
            return PREPOSITIONS[token.lower_][0], "ADP", morph
        if pos in ("VERB", "AUX") and token.lower_ in irregular_verbs():
            return irregular_verbs()[token.lower_], pos, morph
        # The lemma of "inviarlo" comes as "inviare lo".
        return lemma.partition(" ")[0], pos, morph

    return describe

"""Full stops that end no Hungarian sentence."""

import re

from plainly.language.segments import Stops

# The short names of laws, such as "Art." and "Fémtv.", are nouns inside the sentence.
_LAWS = "Air Áht Ákr Art Avt Btk Ctv Gjt Jöt Mt Pmt Pp Ptk Tao Tbj Vht"
_OTHERS = "bek ill kb ld max min pl stb sz tel ún vtsz"

STOPS = Stops(
    re.compile(rf"(?:{'|'.join(f'{_LAWS} {_OTHERS}'.split())}|[^\W\d_]*tv|[IVXLC]{{2,}})\."),
    closing=re.compile(r"(?:stb|(?![IVXLC]+\.)[A-ZÁÉÖÜ]{2,})\."),
    goes_on=lambda word, after_it: (
        (word[0].islower() and after_it != ")") or word == "§" or after_it.startswith("§")
    ),
)

"""Hungarian. Its word rules read spellings only, so they need no parser."""

from plainly.language import universal
from plainly.language.hu.lexicon import LEXICON
from plainly.language.hu.meaning import MEANING
from plainly.language.hu.patterns import PATTERNS, REWRITERS
from plainly.language.hu.stops import STOPS
from plainly.language.pack import OptionalPipeline, Pack

PACK = Pack(
    code="hu",
    name="Hungarian",
    pipeline=OptionalPipeline(
        ("hu_core_news_md", "hu_core_news_lg", "hu_core_news_trf"),
        excluded=("ner", "senter"),
        describer=universal.describer,
    ),
    lexicon=LEXICON,
    patterns=PATTERNS,
    meaning=MEANING,
    rewriters=REWRITERS,
    stops=STOPS,
)

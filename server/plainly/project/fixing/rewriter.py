"""The rewrites of a page's flagged sentences. The models see each distinct sentence only once."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from plainly.language.parser import parse_texts
from plainly.language.sentence import Sentence
from plainly.markup import placeholders
from plainly.markup.document import Edit
from plainly.operations import Operation
from plainly.project.fixing.doers import picks_doer
from plainly.project.fixing.flagged import Flagged
from plainly.project.running.cache import Cache, key_of
from plainly.rewrite.rewrite import Doubt, Draft, Offers, Rewrite, title_for
from plainly.rewrite.simplifier import Simplifier
from plainly.rewrite.text import reworded
from plainly.rewrite.verify import margin, verifier
from plainly.rewrite.verify.verdict import Standing, Verdict
from plainly.rewrite.verify.wording import reparsed
from plainly.settings import EngineSettings, Settings

MOST_STEPS = 3  # A sentence's rewrite, that of its parts, and that of theirs.


class Choice(NamedTuple):
    title: str
    text: str
    edits: tuple[Edit, ...]
    doubts: tuple[Doubt, ...] = ()


class Rewriter:
    """For the files of one config."""

    def __init__(self, engines: EngineSettings, cache: Cache, may_download: bool) -> None:
        self.simplifier = Simplifier(engines, may_download)
        self._engines, self._cache = engines, cache
        self._identities: dict[str, bytes | None] = {}

    def best(self, flagged: Flagged, will_ask: bool = False) -> Choice | None:
        """The best trusted rewrite that fits the page, with its hard parts rewritten in turn.

        Unless the caller will ask the writer, it takes less risk and gives no passive a doer.
        """
        if flagged.is_quoted:
            return None
        for rewrite in self._offers(flagged.sentence, flagged.page.settings, not will_ask).rewrites:
            if _suits(flagged, rewrite.text, will_ask):
                for _ in range(MOST_STEPS - 1 if flagged.is_hard else 0):
                    rewrite = self._carried_on(flagged, rewrite, will_ask)
                return Choice(rewrite.title, rewrite.text, flagged.edits(rewrite.text) or ())
        return None

    def drafts(self, flagged: Flagged) -> Iterator[Choice]:
        if not flagged.is_quoted:
            for draft in self._offers(flagged.sentence, flagged.page.settings).drafts:
                if edits := flagged.allowed_edits(draft.text):
                    yield Choice(draft.title, draft.text, edits, draft.doubts)

    def passes(self, source: str, text: str, settings: Settings, unread: bool = True) -> bool:
        """Whether an edit of plainly's own is trusted, or no verifier can say."""
        if (found := self.verdict(source, text, settings)) is None:
            return True
        before, after = parse_texts([source, text], settings.language)
        most_risk = verifier.TRUSTED_RISK
        if len(before) == 1:
            most_risk = margin.most_risk(before[0], text, len(after) > 1, settings.register, unread)
        return found.verdict is Standing.TRUSTED and found.risk <= most_risk

    def verdict(self, source: str, text: str, settings: Settings) -> Verdict | None:
        """None where no verifier runs, or the texts are too long for it."""
        if not (models := self._models(settings.language)):
            return None
        into, back = _renumbering(source)
        source, text = source.translate(into), text.translate(into)
        key = key_of("verdict", models, source, text, settings.register)
        if (found := self._cache.get(key, Verdict)) is None:
            critic = self.simplifier.critic.get()
            if not critic.can_read(source, text):
                return None
            found = verifier.verdict(critic, source, text, settings.register)
            self._cache.put(key, found)
        return replace(found, doubts=_translated(found.doubts, back))

    def _carried_on(self, flagged: Flagged, whole: Rewrite, will_ask: bool) -> Rewrite:
        """Small risks add up, so each step must still be trusted against the author's own words."""
        settings = flagged.page.settings
        for part in reversed(flagged.hard_parts(whole.text)):
            for rewrite in self._offers(part, settings, not will_ask).rewrites:
                text = whole.text[: part.start] + rewrite.text + whole.text[part.end :]
                if not _suits(flagged, text, will_ask):
                    continue
                if self.passes(flagged.sentence.text, text, settings, not will_ask):
                    both = {*whole.operations, *rewrite.operations}
                    done = tuple(each for each in Operation if each in both)
                    whole = replace(whole, text=text, operations=done, title=title_for(done))
                    break
        return whole

    def _offers(self, sentence: Sentence, settings: Settings, unread: bool = False) -> Offers:
        into, back = _renumbering(sentence.text)
        asked = (sentence.text.translate(into), sentence.links, sentence.quotations, settings)
        key = key_of(
            "offers", self._engines.engines, self._models(sentence.language), unread, *asked
        )
        if (found := self._cache.get(key, Offers)) is None:
            found = _renumbered(self.simplifier.offers(sentence, settings, unread=unread), into)
            self._cache.put(key, found)
            if self._models(sentence.language):
                self._cache.save()  # A run that is killed then loses one sentence at most.
        return _renumbered(found, back)

    def _models(self, language: str) -> bytes | None:
        """It tells one pair of models from another. None where grammar works alone."""
        if language not in self._identities:
            simplifier, identity = self.simplifier, None
            if simplifier.wants_model(language) and simplifier.awaited_download(language) is None:
                both = (simplifier.writer, simplifier.critic)
                identity = key_of(*((each.built.name, each.folder.manifest) for each in both))
            self._identities[language] = identity
        return self._identities[language]


def _suits(flagged: Flagged, text: str, will_ask: bool) -> bool:
    if not flagged.allowed_edits(text):
        return False
    source, actor = flagged.sentence, flagged.page.settings.actor
    return will_ask or not picks_doer(source, reparsed(source, text), actor)


def _renumbering(text: str) -> tuple[dict[int, int], dict[int, int]]:
    """Placeholders are numbered through a Block, so they depend on the sentences before."""
    found = dict.fromkeys(placeholders.PATTERN.findall(text))
    own, counted = "".join(found), "".join(map(placeholders.placeholder, range(len(found))))
    return str.maketrans(own, counted), str.maketrans(counted, own)


def _renumbered(offers: Offers, table: dict[int, int]) -> Offers:
    def draft(each: Draft) -> Draft:
        return replace(
            each, text=each.text.translate(table), doubts=_translated(each.doubts, table)
        )

    rewrites = (replace(each, text=each.text.translate(table)) for each in offers.rewrites)
    return Offers(tuple(rewrites), tuple(map(draft, offers.drafts)))


def _translated(doubts: tuple[Doubt, ...], table: dict[int, int]) -> tuple[Doubt, ...]:
    return tuple(reworded(doubt, lambda text: text.translate(table)) for doubt in doubts)

"""A model's free output, for research. It often changes the meaning."""

from collections.abc import Collection

from plainly.errors import PlainlyError
from plainly.language.sentence import Sentence
from plainly.operations import Operation
from plainly.rewrite.model.lazy import LazyModel
from plainly.rewrite.rewrite import Rewrite, title_for
from plainly.settings import Engine, Register, Settings

# Left to choose, the model changes little. Of six plans, this scored best on ASSET's valid split.
_EASY_PLAN = (Operation.PROX, Operation.REPHRASE, Operation.DEL, Operation.REORDER, Operation.SPLIT)


def unguarded_rewrites(
    model: LazyModel, sentence: Sentence, settings: Settings, operations: Collection[Operation]
) -> list[Rewrite]:
    if (language := model.folder.manifest.language) != sentence.language:
        raise PlainlyError(f"--unguarded needs a model for {sentence.language!r}, not {language!r}")
    advisor = model.advisor()
    if not advisor.can_read(sentence):
        return []
    plan = operations or (_EASY_PLAN if settings.register is Register.EASY else None)
    return [
        Rewrite(output.text, Engine.MODEL, output.operations, title_for(output.operations))
        for output in advisor.free_rewrites(sentence, settings, [plan])
        if output.text and output.text != sentence.text
    ]

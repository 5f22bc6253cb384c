"""The prompt and the checks take all that they know of a language from its pack."""

import pytest

ITALIAN = "La domanda viene esaminata dal comune entro 30 giorni."
HUNGARIAN = "A kérelem 30 napon belül benyújtásra kerül."


@pytest.mark.parametrize(
    ("language", "name", "source", "good", "bad"),
    [
        (
            "it",
            "Italian",
            ITALIAN,
            "Il comune esamina la domanda entro 30 giorni.",
            [
                "Il comune non esamina la domanda entro 30 giorni.",
                "Il comune può esaminare la domanda entro 30 giorni.",
                "Il comune esamina la domanda entro 30 mesi.",
                "The town examines the request within 30 days.",
            ],
        ),
        (
            "hu",
            "Hungarian",
            HUNGARIAN,
            "A kérelmet 30 napon belül benyújtják.",
            [
                "A kérelmet 30 napon belül nem nyújtják be.",
                "A kérelmet 30 napon belül benyújthatják.",
                "A kérelmet 30 héten belül benyújtják.",
                "They submit the request within 30 days.",
            ],
        ),
    ],
)
def test_other_languages(llm, simplify, language, name, source, good, bad):
    llm.will(good, *bad)
    found = [simplify(source, "--language", language) for _ in (good, *bad)]
    assert [each.texts for each in found] == [[good], *([] for _ in bad)], found[0].stderr
    assert f"plain {name}" in llm.requests[0].system

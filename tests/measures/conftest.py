import pytest

from plainly.language.parser import parse_texts


@pytest.fixture
def parsed():
    def parse(text):
        [[sentence]] = parse_texts([text], "en")
        return sentence

    return parse

"""A home keeps the judge prompt that it was graded with, until its user asks for another."""

import shutil
from pathlib import Path

import pytest

from multichannel_search.core.errors import InputError
from multichannel_search.judges import prompt
from tests.support.frozen import unpack
from tests.support.running import configure, evaluate, open_bench, rewards

MARK = "Be stricter."


@pytest.fixture
def add_edition(tmp_path, monkeypatch):
    def add():
        editions = shutil.copytree(prompt.EDITIONS, tmp_path / "prompts")
        newest = shutil.copytree(editions / "1", editions / "99")
        (newest / "system.md").write_text(MARK)
        monkeypatch.setattr(prompt, "EDITIONS", editions)

    return add


def prompts(provider):
    return [request.body["instructions"] == MARK for request in provider.take()[1]]


def test_a_home_keeps_its_prompt_until_asked(provider, dataset, add_edition):
    evaluate(dataset, models=["baseline/oracle"], judge="gpt-5.4-mini")
    provider.take()
    add_edition()
    evaluate(models=["baseline/oracle", "baseline/nothing"])
    assert prompts(provider) == [False] * 6
    configure("judge_prompt = 99")
    evaluate()
    assert prompts(provider) == [True] * 12
    configure("")
    evaluate()
    assert (provider.requests, open_bench().settings.prompt_edition) == ([], 99)


def test_a_new_home_gets_the_newest(provider, dataset, add_edition):
    add_edition()
    for model in ("baseline/oracle", "baseline/nothing"):
        evaluate(dataset, models=[model], judge="gpt-5.4-mini")
    assert prompts(provider) == [True] * 12


def test_a_home_from_before_there_were_two_has_the_first(
    tmp_path, provider, monkeypatch, add_edition
):
    unpack("format-1-whole.tar.xz", tmp_path, provider, monkeypatch)
    add_edition()
    evaluate(models=["gpt-5.5"])
    assert provider.requests == []


def test_an_unknown_edition_is_named():
    configure("judge_prompt = 99")
    with pytest.raises(InputError, match="no judge prompt 99"):
        open_bench()


def test_a_new_home_is_told_that_grounding_takes_every_detail(provider, dataset):
    evaluate(dataset, models=["baseline/oracle"], judge="gpt-5.4-mini", tasks=["ada-alder"])
    assert "each name, date and\namount" in provider.take()[1][-1].body["instructions"]


def test_a_file_of_ones_own_is_sent_as_text_and_regrades_when_it_changes(provider, dataset):
    own = "Be strict about {{ dates }} and {% amounts %}."
    evaluate(dataset, models=["baseline/oracle"], judge="gpt-5.4-mini")
    provider.take()
    configure('judge_prompt = "judge.md"')
    for saved, asked in ((own, 6), (f"\ufeff{own}\r\n\r\n", 0), (f"{own} Very.", 6)):
        Path("judge.md").write_text(saved, encoding="utf-8")
        assert rewards(evaluate()) == [1] * 6
        sent = [request.body["instructions"] for request in provider.take()[1]]
        assert len(sent) == asked
        assert all(text.startswith(own) and '{"verdicts"' in text for text in sent)
    configure("")
    evaluate()
    assert provider.requests == []


@pytest.mark.parametrize(
    ("value", "cause"),
    [('"gone.md"', "gone.md: cannot be read"), ('"empty.md"', "is empty"), ("0", "an edition")],
)
def test_a_prompt_that_cannot_be_used_is_named(value, cause):
    Path("empty.md").write_text(" \n")
    configure(f"judge_prompt = {value}")
    with pytest.raises(InputError, match=f"judge_prompt.*{cause}"):
        open_bench()

import pytest

from multichannel_search.errors import InputError, KwsbError
from multichannel_search.store.home import Home
from tests.support import scripts
from tests.support.provider import KEY, error
from tests.support.running import evaluate, files_holding, rewards


def gone(request):
    if request.model == "gpt-4.1-mini":
        return error(404, "The model `gpt-4.1-mini` does not exist", "model_not_found")
    return scripts.fair_judge(request)


def test_the_default_judge_is_rules_until_a_real_model_pins_upstreams(provider, dataset):
    assert {result.judge for result in evaluate(dataset)} == {"rules"}
    assert Home().recall().judge is None
    evaluate(models=["gpt-5.5"])
    assert Home().recall().judge.key == "gpt-4.1-mini"
    assert provider.requests[0].is_judge
    assert provider.requests[0].body["temperature"] == 0


def test_a_home_that_finds_upstreams_judge_gone_pins_its_successor_and_says_so(provider, dataset):
    provider.judge, said = gone, []
    results = evaluate(dataset, models=["gpt-5.5"], say=said.append)
    assert rewards(results) == [1, 0.5, 0, 1, 0.5, 0]
    assert Home().recall().judge.key == results[0].judge == "gpt-5.4-mini"
    assert "gpt-4.1-mini, is gone" in " ".join(said)


def test_a_pinned_judge_never_changes_unasked(provider, dataset):
    evaluate(dataset, models=["gpt-5.5"])
    provider.take()
    provider.judge = gone
    with pytest.raises(KwsbError, match="no rollout was paid for"):
        evaluate(models=["claude-haiku-4-5"])
    assert Home().recall().judge.key == "gpt-4.1-mini"
    assert provider.take()[0] == []


def test_a_missing_key_is_named_before_anything_is_remembered(dataset):
    with pytest.raises(InputError, match=r"(?s)ANTHROPIC_API_KEY.*OPENAI_API_KEY"):
        evaluate(dataset, models=["claude-haiku-4-5"])
    assert Home().recall().roster == ()


def test_a_key_is_never_stored_even_when_the_server_echoes_it(provider, dataset, home, monkeypatch):
    evaluate(dataset, models=["gpt-5.5"], judge="rules")
    monkeypatch.setenv("ANTHROPIC_API_KEY", "wrong-key-0123456789")
    failed = evaluate(models=["claude-haiku-4-5"])[0]
    assert "Incorrect API key provided: [API key]" in failed.error
    assert files_holding(home, KEY) + files_holding(home, "wrong-key") == []

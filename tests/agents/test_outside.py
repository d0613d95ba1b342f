"""[agents.NAME]: users' own agents, run like any model."""

import json
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from kwsb_dagster.instance import open_instance
from kwsb_dagster.schedules import daily_refresh
from multichannel_search.core.errors import InputError
from multichannel_search.store.home import Home
from tests.support import own_agent
from tests.support.automation import follow, launch, tick
from tests.support.datasets import CANARY, budget_claim, task_id
from tests.support.running import (
    KWSB,
    configure,
    evaluate,
    files_holding,
    kwsb,
    kwsb_json,
    open_bench,
    own_module,
    rewards,
)
from tests.support.services import wait_for

FUNCTION = 'python = "own_agent:run"'
COMMAND = f'command = ["{sys.executable}", "own_agent.py", "{{mcp_url}}", "{{prompt_file}}"]'
ONE = {"models": ["acme"], "tasks": [task_id(0)]}


@pytest.fixture(autouse=True)
def _beside_the_file(dataset):
    shutil.copy(own_agent.__file__, "own_agent.py")


def declare(how, version='version = "1"'):
    configure(f'dataset = "data"\njudge = "rules"\n[agents.acme]\n{how}\n{version}')


def declare_function(body, more=""):
    own_module("mine", f"import json, os, sys, time\nimport own_agent\ndef run(episode):\n  {body}")
    declare(f'python = "mine:run"\n{more}')


def starts():
    return len(Path("started").read_text().split()) if Path("started").exists() else 0


def is_alive(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
    except OSError:
        return False


def lingering():
    return [int(pid) for pid in Path("pids").read_text().split()] if Path("pids").exists() else []


def test_five_lines_and_one_command_put_a_command_on_the_leaderboard(home):
    declare(COMMAND)
    done = kwsb("run", "--models", "acme", "--json")
    [row] = json.loads(done.stdout)
    assert (row["mean_reward"], row["external"], row["cost_per_task"]) == (0.5, True, 0.5)
    assert (row["input_tokens"], row["output_tokens"], row["turns"]) == (90, None, 2)
    assert row["seconds"] > 0
    assert "cost $3.00" in done.stderr
    assert "its own loop, which is not kwsb's" in (home / "published/card-acme.md").read_text()
    given = map(json.loads, Path("given").read_text().splitlines())
    urls, prompts, variables = zip(*given, strict=True)
    assert len({url.split("/")[3] for url in urls}) == 6
    assert not any(Path(prompt).parent.exists() for prompt in prompts)
    assert not {"KWSB_HOME", "PYTHONSAFEPATH", "KWSB_ADDED_VARIABLES"} & {*variables[0]}
    kwsb("audit")
    assert kwsb_json("run") == [row]
    assert starts() == 6


@pytest.mark.slow
def test_a_tick_runs_it_again_when_and_only_when_its_version_changes():
    Path("VERSION").write_text("a1")
    declare(FUNCTION, 'version_command = "cat VERSION"')
    with open_instance(Home()) as instance:
        assert launch(instance, "evaluate", "acme").success
        declare(f"{FUNCTION}\ntimeout_seconds = 99", 'version_command = ["cat", "./VERSION"]')
        assert tick(instance, daily_refresh).run_requests == []
        Path("VERSION").write_text("a2")
        due = tick(instance, daily_refresh)
        assert due.run_requests[0].tags["kwsb/why"] == "6 version changed"
        assert follow(instance, due, "evaluate") == [("evaluate", "acme")]
        assert tick(instance, daily_refresh).run_requests == []
    assert starts() == 12


def test_repeats_of_one_task_run_at_once():
    declare_function(
        """open(f"here-{os.getpid()}", "w")
  while sum(name.startswith("here-") for name in os.listdir()) < 3: time.sleep(0.05)
  return own_agent.run(episode)""",
        "timeout_seconds = 60",
    )
    results = evaluate(repeats=3, **ONE)
    assert [(r.reward, r.input_tokens, r.cost) for r in results] == [(0.5, 70, 0.25)] * 3


def test_an_episode_holds_no_ground_truth():
    declare_function('open("held", "w").write(repr(vars(episode)) + repr(sys.argv))')
    evaluate(**ONE)
    held = Path("held").read_text()
    assert "Where are we on Alder?" in held
    assert not any(secret in held for secret in (budget_claim(0), "mail-0", CANARY))


def test_an_async_class_brings_its_own_version():
    source = """
        import own_agent
        class Mine:
            identity = "7"
            async def run(self, episode):
                own_agent.run(episode)
    """
    own_module("mine", source)
    declare('python = "mine:Mine"', version="")
    [result] = evaluate(**ONE)
    assert (result.reward, result.cost, result.input_tokens) == (0.5, None, None)
    assert open_bench(**ONE).settings.roster["acme"].version == "7"


def test_ending_well_without_an_output_is_a_zero():
    declare_function("return None")
    [result] = evaluate(**ONE)
    assert (result.reward, result.outcome, result.input_tokens) == (0, "no_output", None)


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ("raise RuntimeError('no quota')", "exited with code 1: RuntimeError: no quota"),
        ("own_agent.run(episode); os._exit(3)", "exited with code 3"),
        ("os.kill(os.getpid(), 9)", "was killed by signal 9"),
    ],
)
def test_a_crash_costs_that_rollout_only_and_gives_no_score(body, cause):
    declare_function(
        f"if 'Alder' in episode.user and os.path.exists('ill'): {body}\n  own_agent.run(episode)"
    )
    Path("ill").touch()
    two = {"models": ["acme"], "tasks": [task_id(0), task_id(1)], "concurrency": 1}
    failed, sound = evaluate(**two)
    assert (failed.status, failed.reward, sound.reward) == ("agent_error", None, 0.5)
    assert cause in failed.error
    Path("ill").unlink()
    before = starts()
    assert rewards(evaluate(**two)) == [0.5, 0.5]
    assert starts() == before + 1


def test_its_error_output_is_kept_without_secrets(home, monkeypatch):
    monkeypatch.setenv("ACME_API_KEY", secret := "acme-0123456789abcdef")
    declare_function("print('x' * 10**7); sys.exit('refused ' + os.environ['ACME_API_KEY'])")
    [result] = evaluate(**ONE)
    log = home / "store/agent-logs/acme/ada-alder.0.log"
    assert result.error.endswith(f"refused [API key] (see {log})")
    assert 60_000 < log.stat().st_size < 70_000
    assert files_holding(home, secret) == []


def test_a_time_limit_ends_it_and_all_that_it_started():
    declare('python = "own_agent:linger"\ntimeout_seconds = 4')
    [result] = evaluate(**ONE)
    assert (result.reward, "time limit of 4 s" in result.error) == (None, True)
    assert [is_alive(pid) for pid in lingering()] == [False] * 3


@pytest.mark.parametrize("kill", [signal.SIGKILL, signal.SIGINT])
@pytest.mark.slow
def test_no_child_outlives_a_kill(kill, tmp_path):
    declare('python = "own_agent:linger"')
    (scratch := tmp_path / "scratch").mkdir()
    command = [*KWSB, "run", "--models", "acme", "--concurrency", "2"]
    environment = os.environ | {"TMPDIR": str(scratch)}
    with subprocess.Popen(command, env=environment, start_new_session=True) as process:
        try:
            wait_for(lambda: len(lingering()) == 6, "two agents and their children", 120)
        finally:
            os.killpg(process.pid, kill)
    wait_for(lambda: not any(map(is_alive, lingering())), "them all to end", 60)
    wait_for(lambda: not list(scratch.glob("kwsb-agent-*")), "their folders to go", 60)


def test_what_it_reports_counts_against_the_cap():
    declare(FUNCTION)
    results = evaluate(models=["acme"], max_cost=0.5, concurrency=1)
    assert [result.status for result in results] == ["graded"] * 2 + ["not_run"] * 4


def test_figures_that_make_no_sense_are_unknown():
    declare_function("return {'cost': -1, 'input_tokens': 'many', 'output_tokens': 5}")
    [result] = evaluate(max_cost=1, **ONE)
    assert (result.cost, result.input_tokens, result.output_tokens) == (None, None, 5)


@pytest.mark.parametrize(
    ("table", "cause"),
    [
        (FUNCTION, "it has no version"),
        (COMMAND, "it has no version"),
        (f"{COMMAND}\nversion = 1.10", "put it in quotes"),
        (f'{COMMAND}\nversion_command = ["false"]', "version_command failed: exit code 1"),
        (f'{COMMAND}\nversion_command = ["true"]', "version_command printed nothing"),
        (f'{COMMAND}\nversion_command = ["no-such"]', "cannot start: no-such"),
        (f'{COMMAND}\n{FUNCTION}\nversion = "1"', "either `command` or `python`"),
        ('python = "own_agent.py"\nversion = "1"', "must be an import path"),
        ('python = "nowhere:run"\nversion = "1"', "No module named 'nowhere'"),
        ('python = "own_agent:walk"\nversion = "1"', "has no attribute 'walk'"),
        ('python = "own_agent:answer"\nversion = "1"', "a function of one argument"),
        ('command = ["no-such", "{mcp_url}"]\nversion = "1"', "no no-such on the PATH"),
        ('command = "./own_agent.py {mcp_url}"\nversion = "1"', "is not executable"),
        ('command = "./odd {mcp_url}"\nversion = "1"', "asks for '/no/such/python'"),
        ('command = "sh gone.sh {mcp_url}"\nversion = "1"', "cannot start: there is no"),
        ('command = "true {mcp-url}"\nversion = "1"', "has {mcp-url}, but only"),
        ('command = "true"\nversion = "1"', "needs {mcp_url}"),
        (f'{FUNCTION}\nversion = "1"\n[models.acme]\nid = "gpt-5.5"', "both a model and an agent"),
    ],
)
def test_bad_input_exits_2_before_anything_is_spent(table, cause, provider, command):
    Path("odd").write_text("#!/no/such/python\n")
    Path("odd").chmod(0o755)
    configure(f'dataset = "data"\n[agents.acme]\n{table}')
    assert cause in command("run", "--models", "gpt-5.5", "acme", code=2)
    assert (provider.requests, Home().recall().roster) == ([], ())


def test_an_agent_that_left_the_file_is_never_taken_for_a_model(provider):
    configure(f'dataset = "data"\njudge = "rules"\n[agents.gpt-5.5-plus]\n{FUNCTION}\nversion = 1')
    evaluate(models=["gpt-5.5-plus"], tasks=[task_id(0)])
    configure('dataset = "data"')
    with pytest.raises(InputError, match="was an agent"):
        evaluate(models=["gpt-5.5-plus"])
    assert provider.requests == []

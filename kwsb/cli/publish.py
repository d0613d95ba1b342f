"""kwsb publish."""

from kwsb.cli import terminal
from kwsb.cli.terminal import DatasetFlag, JsonFlag, confirmed, say
from multichannel_search.core.errors import KwsbError
from multichannel_search.hub.push import plan_push, push_release
from multichannel_search.runner.bench import Bench
from multichannel_search.settings.settings import load_settings, parse_flags


def publish(
    repo: str | None = None,
    *,
    dataset: DatasetFlag = None,
    dry_run: bool = False,
    yes: bool = False,
    public: bool = False,
    as_json: JsonFlag = False,
) -> int:
    """Audit published/, check its rules again, and push it to Hugging Face as one commit.

    Parameters
    ----------
    repo
        A dataset repo, as owner/name. Default: the one under [publish] in kwsb.toml.
    dry_run
        Do the checks and list the files, without contacting the repo.
    yes
        Agree to whatever would be asked.
    public
        If the repo has to be created, make it public.
    """
    bench = Bench(load_settings(parse_flags(dataset=dataset)), refresh=True)
    plan = plan_push(bench, repo, ask_hub=not dry_run)
    terminal.warn(plan.questions)
    if plan.questions and not (dry_run or yes or confirmed("Push all the same?")):
        raise KwsbError("Not pushed. To push all the same, add --yes.")
    commit = None if dry_run else push_release(bench, plan, public).commit
    if as_json:
        report = {name: getattr(plan, name) for name in ("repo", "changed", "removed", "questions")}
        terminal.print_json(report | {"commit": commit})
    else:
        for line in (*plan.changed, *(f"{name} (removed)" for name in plan.removed)):
            print(line)
    if dry_run:
        say(f"The checks hold. These files would go to {plan.repo}; nothing was pushed.")
    else:
        say(f"{plan.repo} has {'the' if plan.changed else 'this'} release, at commit {commit}.")
    return 0

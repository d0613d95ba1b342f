"""kwsb audit."""

from rich.text import Text
from rich.tree import Tree

from kwsb.cli import terminal
from kwsb.cli.terminal import DatasetFlag, JsonFlag, say
from multichannel_search.audit.audit import audit_release, opened
from multichannel_search.audit.tree import Node
from multichannel_search.runner.bench import Bench
from multichannel_search.settings.settings import load_settings, parse_flags


def audit(
    model: str | None = None, /, *, dataset: DatasetFlag = None, as_json: JsonFlag = False
) -> int:
    """Walk every published figure back to its inputs, and recompute it. Prints private names.

    Parameters
    ----------
    model
        Audit this model alone, and show each of its rollouts.
    """
    settings = load_settings(parse_flags(dataset=dataset))
    today = opened(Bench(settings, refresh=True))
    with settings.home.lock_to_read("published"):
        root = audit_release(settings.home, today, model).tree
    if as_json:
        terminal.print_json({"ok": not root.problems, "problems": root.problems, "tree": root})
    else:
        terminal.console().print(_tree(root if model else root.summed_up()))
    for problem in root.problems:
        say(problem[0].upper() + problem[1:])
    say(
        "The audit failed."
        if root.problems
        else "Every published figure recomputes, and is current."
    )
    return 1 if root.problems else 0


def _tree(node: Node) -> Tree:
    facts = "  ".join(f"{name}={value}" for name, value in node.short_facts.items())
    mark = ("✗ ", "bold red") if node.problems else ("✓ ", "green")
    tree = Tree(Text.assemble(mark, node.name, "  ", (facts, "dim")))
    for fault in node.faults:
        tree.add(Text(fault, "red"))
    tree.children += map(_tree, node.children)
    return tree

"""kwsb gc."""

from rich.filesize import decimal

from kwsb.cli import terminal
from kwsb.cli.terminal import JsonFlag, say
from multichannel_search.store.home import Home
from multichannel_search.tidying.freeing import free_space
from multichannel_search.tidying.paid import Paid


def gc(
    *, delete: list[Paid] | None = None, dry_run: bool = False, as_json: JsonFlag = False
) -> int:
    """Show what this home holds, and free its caches and stale locks.

    Parameters
    ----------
    delete
        Also delete these paid records, for good: rollouts that were set aside; those of models,
        versions and settings that are off the roster; calibration's grades; a writer's replies.
    dry_run
        Only show what would be freed.
    """
    report = free_space(Home(), delete or (), dry_run)
    if as_json:
        terminal.print_json(report)
    else:
        terminal.print_table(
            ("Holds", ">Files", ">Size", ">Would free" if dry_run else ">Freed"),
            (
                (
                    line.what[0].upper() + line.what[1:],
                    f"{line.files:,}",
                    decimal(line.bytes),
                    decimal(line.freed_bytes) if line.freed_files else "",
                )
                for line in report.holds
            ),
        )
    if report.is_busy:
        say("A run is at work in this home, so nothing can be freed now.")
    else:
        kept = "" if delete else " Paid records are deleted only with --delete."
        say(f"{'This would free' if dry_run else 'Freed'} {decimal(report.freed_bytes)}.{kept}")
    return 0

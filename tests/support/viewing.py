"""Running the product while Playwright is open. It has an event loop, so that takes a thread."""

from concurrent.futures import ThreadPoolExecutor

from tests.support import running

AGENT, ORACLE, NOTHING = "gpt-5.5", "baseline/oracle", "baseline/nothing"


def aside(function, *arguments, **flags):
    with ThreadPoolExecutor(1) as pool:
        return pool.submit(function, *arguments, **flags).result()


def evaluate(*arguments, **flags):
    return aside(running.evaluate, *arguments, **flags)

"""The product as others get it: installed outside the checkout."""

import json
import os
import subprocess
import sys

import pytest

from tests.support.running import ROOT, overall

pytestmark = pytest.mark.slow


def test_a_wheel_and_a_git_url_both_run_the_main_job(tmp_path):
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}

    def call(*command, **more):
        done = subprocess.run(
            command, env=environment | more, capture_output=True, text=True, check=False
        )
        assert done.returncode == 0, done.stderr
        return done.stdout

    call(sys.executable, "-m", "build", "--wheel", "--outdir", "dist", ROOT)
    call(sys.executable, "-m", "venv", "venv")
    pip, kwsb = tmp_path / "venv/bin/pip", tmp_path / "venv/bin/kwsb"
    (tmp_path / "assets.py").write_text("raise ImportError('a module of the user')")
    [wheel] = (tmp_path / "dist").iterdir()
    for home, source in (("wheel", wheel), ("git", f"git+{ROOT.as_uri()}")):
        call(pip, "install", "--constraint", ROOT / "constraints.txt", source)
        scores = overall(json.loads(call(kwsb, "run", "--json", KWSB_HOME=home)))
        assert (scores["baseline/oracle"], scores["baseline/nothing"]) == (1, 0)
        call(pip, "uninstall", "--yes", "kwsb")

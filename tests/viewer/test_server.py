import re
import signal
import subprocess
from contextlib import closing
from http.client import HTTPConnection

import pytest

from multichannel_search.core.errors import InputError
from multichannel_search.viewer.server import Viewer
from tests.support.running import KWSB, ROOT, evaluate, open_bench


def get(url, path, **headers):
    with closing(HTTPConnection(url.removeprefix("http://"))) as connection:
        connection.request("GET", path, headers=headers)
        reply = connection.getresponse()
        return reply.status, reply.headers, reply.read().decode()


def test_data_goes_only_to_the_viewers_own_page(serve, dataset):
    url = serve(dataset)
    status, headers, text = get(url, "/data/index.js", Host="localhost:9000")
    assert (status, "ada-alder" in text) == (200, True)
    assert headers["Cross-Origin-Resource-Policy"] == "same-origin"
    assert headers["Content-Security-Policy"].startswith("default-src 'none'; script-src 'self';")
    assert "unsafe" not in headers["Content-Security-Policy"]
    for foreign in (
        {"Host": "rebound.example"},
        {"Host": "localhost.rebound.example:8899"},
        {"Host": ""},
        {"Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Site": "same-site"},
    ):
        status, _, text = get(url, "/data/index.js", **foreign)
        assert (status, "ada-alder" in text) == (403, False)
    assert get(url, "/", **{"Sec-Fetch-Site": "cross-site"})[0] == 200  # A link from a chat.


def test_only_the_sites_own_files_are_served(serve, dataset):
    url = serve(dataset)
    for path in (
        "/../server.py",
        "/js/../../server.py",
        "/js",
        "/data/rollouts/x.js",
        "/home.json",
    ):
        assert get(url, path)[0] == 404


def test_a_port_that_cannot_be_had_is_bad_input(serve, dataset):
    taken = int(serve(dataset).rpartition(":")[2])
    for port in (taken, 70000, -1):
        with pytest.raises(InputError, match=f"--port: {port} is in use or not allowed"):
            Viewer(open_bench, port)


def test_the_command_serves_on_loopback_until_it_is_stopped(dataset, monkeypatch):
    evaluate(dataset)
    monkeypatch.setenv("PYTHONPATH", str(ROOT))
    command = [*KWSB, "view", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            url = process.stdout.readline().strip()
            assert re.fullmatch(r"http://127\.0\.0\.1:\d+", url)
            assert "baseline/oracle" in get(url, "/data/index.js")[2]
        finally:
            process.send_signal(signal.SIGINT)
    assert process.returncode == 0

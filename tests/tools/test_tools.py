import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from multichannel_search.tasks.output import DEFAULT_SCHEMA, MAX_CITATIONS
from multichannel_search.tools.toolbox import WRITE_OUTPUT, Toolbox
from tests.support.datasets import mail, world_of

LONG = " ".join(f"word{n}" for n in range(4000))


@pytest.fixture(scope="module")
def world(tmp_path_factory):
    def to_me(id_, body, day=2, **columns):
        return mail(id_, body, date=f"2026-03-{day:02}T09:00:00Z", to="me@x.example") | columns

    def post(id_, second, text, **columns):
        return {
            "id": id_,
            "channel": "C1",
            "user": "U1",
            "ts": f"177244200{second}.000100",
            "text": text,
        } | columns

    return world_of(
        tmp_path_factory.mktemp("world"),
        gmail__messages=[
            to_me("ticket", "Please close POL-358 today.", 1),
            to_me("near", "POL-359 and 358 others. Don is at b.com. We raised $1.25M in Q3."),
            to_me("address", "Write to a@b.com instead."),
            to_me("apostrophe", "We don’t agree."),
            to_me("money", "The cap is $1.2M, or 48,200 a month."),
            to_me("bracket", "See the Q3 (draft) plan."),
            to_me("keyword", "It is NOT approved.", 9),
            to_me("accents", "Zoë Müller of Łódź, Straße 5, met 佐藤太郎さん."),
            to_me(
                "titled",
                "Attached.",
                5,
                subject="Renewals",
                thread_id="t",
                **{"from": "Kim Ito <kim@x.example>"},
            ),
            to_me(
                "reply",
                "Thanks. The renewal can wait, as can much else that we spoke of.",
                6,
                thread_id="t",
                **{"from": "me@x.example"},
            ),
        ],
        gmail__attachments=[
            {
                "id": "file",
                "message_id": "titled",
                "filename": "terms.txt",
                "data": b"The penalty is 4%.",
            }
        ],
        slack__users=[{"id": "U1", "real_name": "Kim Ito"}],
        slack__channels=[{"id": "C1", "name": "ops"}, {"id": "C2", "name": "random"}],
        slack__messages=[
            post("head", 0, "<@U1> lunch &amp; learn in <#C2>?"),
            post("answer", 1, "Yes.", thread_ts="1772442000.000100"),
            post("other", 2, "Lunch is here.", channel="C2"),
        ],
        google_docs__documents=[
            {"id": "long", "title": "Long", "content": LONG},
            *({"id": f"note-{n}", "title": "Note", "content": "Filler."} for n in range(45)),
        ],
    )


@pytest.fixture
def call(world):
    toolbox = Toolbox(world, DEFAULT_SCHEMA)
    return lambda name, **arguments: toolbox.call(name, json.dumps(arguments))


def ids(result):
    return [sighting.id for sighting in result.sightings]


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ("POL-358", ["ticket"]),
        ("pol-358", ["ticket"]),
        ("a@b.com", ["address"]),
        ("don't", ["apostrophe"]),
        ("$1.2M", ["money"]),
        ("48200", ["money"]),
        ("Q3 (draft", ["bracket"]),
        ('"Q3 draft', ["bracket"]),
        ("NOT", ["keyword"]),
        ("NOT approved", ["keyword"]),
        ("OR", ["money"]),
        ("zoe MULLER lodz strasse", ["accents"]),
        ("佐藤", ["accents"]),
        ("renewal", ["titled", "reply"]),
        ("renew*", ["titled", "reply"]),
        ("renewal -thanks", ["titled"]),
        ('"plan the draft"', []),
        ("approved OR zebra", ["keyword"]),
        ("was it approved by the zebra", ["keyword"]),
        ("from:kim", ["titled"]),
        ('FROM:"Kim Ito" renewal', ["titled"]),
        ("from:me", ["reply"]),
        ("from:examp renewal", ["titled", "reply"]),
        ("from:ki", []),
        ("subject:renewal", ["titled"]),
        ("has:attachment", ["titled"]),
        ("filename:terms", ["titled"]),
        ("after:2026/03/06", ["keyword", "reply"]),
        ("before:2026-03-02", ["ticket"]),
        ("on:2026-03-05", ["titled"]),
    ],
)
def test_search_finds_what_it_should(call, query, expected):
    result = call("gmail__search", query=query)
    assert (ids(result), result.is_error) == (expected, False)


PIECES = [
    '"',
    "(",
    ")",
    "*",
    "-",
    ":",
    " ",
    "OR",
    "AND",
    "NOT",
    "NEAR",
    "from:",
    "{",
    "^",
    "a",
    "é",
]


@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=4), max_size=12).map("".join))
def test_any_query_is_just_text(world, query):
    for surface in world.surfaces:
        result = Toolbox(world, {}).call(f"{surface}__search", json.dumps({"query": query}))
        assert not result.is_error


def test_a_match_inside_an_attachment_points_to_it_without_showing_it(call):
    result = call("gmail__search", query="penalty")
    assert ids(result) == ["titled"]
    assert "terms.txt (id: file)" in result.text
    assert "4%" not in result.text
    assert "4%" in call("attachments__read", id="file").text


def test_a_snippet_shows_the_match_and_results_come_in_pages(call):
    assert "word2998 word2999 word3000" in call("google_docs__search", query="word2999").text
    pages = [call("google_docs__search", query="filler", page=n) for n in range(1, 6)]
    assert len({id_ for page in pages for id_ in ids(page)}) == 45
    assert [page.next_page for page in pages] == [2, 3, 4, 5, None]


def test_long_text_comes_in_pages_that_lose_nothing(call):
    pages = [call("google_docs__read", id="long", page=n) for n in range(1, 6)]
    assert [w for page in pages for w in page.text.split() if w.startswith("word")] == LONG.split()
    assert pages[-1].next_page is None


def test_reading_gives_the_thread_with_names_for_ids(call):
    assert ids(call("gmail__read", id="reply")) == ["titled", "reply"]
    thread = call("slack__read", id="answer")
    assert ids(thread) == ["head", "answer"]
    assert "Channel: #ops\nFrom: Kim Ito\n@Kim Ito lunch & learn in #random?" in thread.text


def test_slack_can_be_browsed_by_channel(call):
    assert call("slack__list_channels").text == "#ops (2 messages)\n#random (1 messages)"
    assert ids(call("slack__history", channel="#OPS", after="")) == ["head"]
    assert ids(call("slack__search", query="lunch in:#random")) == ["other"]


@pytest.mark.parametrize(
    ("name", "arguments", "advice"),
    [
        ("outlook__search", {"query": "x"}, "The tools are: gmail__search"),
        ("gmail__search", {"q": "x"}, "The arguments are: query, page, sort"),
        ("gmail__search", {"query": "x", "page": 0}, "page: Input should be greater"),
        ("gmail__search", {"query": "renewal", "page": 10**30}, "The last page is 1"),
        ("gmail__search", {"query": "after:last-week"}, "YYYY-MM-DD"),
        ("gmail__read", {"id": "nope"}, "Copy an id exactly from gmail__search"),
        ("gmail__read", {"id": "head"}, "Open it with slack__read"),
        ("slack__history", {"channel": "nope"}, "Choose from: #ops, #random"),
        (WRITE_OUTPUT, {"answer": "x"}, "'citations' is a required property"),
        (WRITE_OUTPUT, {"answer": "x" * 20_000, "citations": []}, "the limit is 20,000"),
    ],
)
def test_a_mistake_gets_a_message_that_says_what_to_do(call, name, arguments, advice):
    result = call(name, **arguments)
    assert result.is_error
    assert advice in result.text


def test_the_first_valid_output_is_final_and_citations_are_capped(call):
    seen = [
        i for n in range(1, 6) for i in ids(call("google_docs__search", query="filler", page=n))
    ]
    assert call(WRITE_OUTPUT, answer="x", citations=seen[: MAX_CITATIONS + 1]).is_error
    assert not call(WRITE_OUTPUT, answer="x", citations=seen[:MAX_CITATIONS]).is_error
    assert "final" in call(WRITE_OUTPUT, answer="y", citations=[]).text

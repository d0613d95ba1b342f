import pytest
from hypothesis import given
from hypothesis import strategies as st

from multichannel_search.tasks.output import citations

IDS = st.from_regex(r"[A-Za-z0-9]{1,6}([-_.:/+][A-Za-z0-9]{1,6}){0,2}=?", fullmatch=True)


@pytest.mark.parametrize("text", ["msg-12", "xmsg-1", "msg-1-b", "msg-1.5", "a-msg-1", "MSG-1"])
def test_part_of_a_longer_token_is_no_citation(text):
    assert citations({"answer": text}, ["msg-1"]) == []


@given(IDS, st.sampled_from(["{}", "See {}.", "[{}]", "({}, and more)", "mail:{}", "見よ{}。"]))
def test_an_id_is_cited_anywhere_in_the_output_as_a_whole_token(id_, form):
    assert citations({"_": [{"__": form.format(id_)}]}, [id_]) == [id_]


@given(IDS.filter(lambda id_: id_[-1] != "="), st.sampled_from("aZ09_"))
def test_an_id_with_one_more_character_is_another_id(id_, more):
    assert citations({"_": f"{id_}{more}"}, [id_, id_ + more]) == [id_ + more]

from assessments.llm import coach
from assessments.llm.runner import Runner
from tests.assessments.llm.scripted import DROPPED, streams

JOB = coach.JOBS["flexible"]


def heard():
    sentences = []
    outcome = Runner().stream(JOB, [{"role": "user", "content": "Hi"}], lambda each: not sentences.append(each))
    return outcome, sentences


def test_thoughts_are_never_spoken_however_they_are_split(llm):
    llm.script["coach"] = [
        streams("<th", "ink>They want a refund. I refuse. ", "So be it.</thi", "nk>\n\nNo. ", "Why?")
    ]
    assert heard() == ("ok", ["No.", "Why?"])


def test_a_dropped_connection_keeps_the_whole_sentences(llm):
    status, chunks = streams("I see. And wh", finish_reason=None)
    llm.script["coach"] = [(status, [*chunks, DROPPED])]
    assert heard() == ("cut_off", ["I see."])


def test_the_conversation_opens_with_the_user_and_alternates():
    history = [("coach", "My bike is broken!"), ("learner", "Sorry")] * 9
    roles = [message["role"] for message in coach.messages_for(JOB, {}, history, "Go on.", [])]
    assert roles == ["system", "user", *["assistant", "user"] * 4]

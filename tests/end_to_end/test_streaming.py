import json
import threading

import pytest

from tests.assessments.llm.scripted import Scripted, says, streams
from tests.end_to_end.service import Service, eventually


@pytest.fixture(scope="module")
def llm():
    with Scripted() as server:
        server.script |= {"goal": [says({"quote": None, "made": False})]}
        yield server
        server.shutdown()


@pytest.fixture(scope="module")
def learner(tmp_path_factory, llm):
    service = Service(tmp_path_factory.mktemp("streaming") / "home")
    service.env |= {
        "PLUMBLINE_LLM_MODEL": "scripted",
        "OPENAI_BASE_URL": f"http://127.0.0.1:{llm.server_port}/v1",
        "NO_PROXY": "127.0.0.1",
    }
    try:
        service.start()
        yield service.client("streamer", "learner")
    finally:
        service.stop()


def events(client, route, turn, text):
    with client.stream(
        "POST", route + "turns/", json={"turn": turn, "text": text}, headers={"Accept": "text/event-stream"}
    ) as response:
        for line in response.iter_lines():
            if line.startswith("event: "):
                name = line[7:]
            elif line.startswith("data: "):
                yield name, json.loads(line[6:])


def test_sentences_arrive_before_the_model_has_finished_and_a_dropped_stream_loses_nothing(learner, llm):
    route = f"attempts/{learner.post('attempts/', json={'assessment': 'hire-desk-practice'}).json()['id']}/"
    intents = [
        dict(events(learner, route, turn, text))["intent_ready"]
        for turn, text in enumerate(["a late fee, furious", "yes"])
    ]
    assert [(each["is_ready"], each["is_confirmation"]) for each in intents] == [(False, False), (True, True)]
    assert intents[1]["intent"] == {"complaint": "a late fee", "mood": "furious"}

    # The model does not write its second sentence until the test has received the first.
    received = threading.Event()
    llm.script["coach"] = [streams("Sorry won't help me. Are ", received, "you ever going to ask me what I want?")]
    stream = events(learner, route, 2, "I'm so sorry about that.")
    assert next(stream) == ("token", {"text": "Sorry won't help me."})
    stream.close()
    assert learner.get(route).json()["processing"] is True
    received.set()
    eventually(lambda: not learner.get(route).json()["processing"])

    *tokens, (last, attempt) = events(learner, route, 2, "I'm so sorry about that.")
    assert (last, attempt["turn"]) == ("done", 3)
    assert (
        "".join(data["text"] for _, data in tokens)
        == attempt["reply"]["text"]
        == "Sorry won't help me. Are you ever going to ask me what I want?"
    )

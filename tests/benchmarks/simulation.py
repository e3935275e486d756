"""The demo course simulated, with no LLM and with a bad one: `python -m tests.benchmarks.simulation`."""

import os
import random
import sys

from tests.benchmarks.setting import scratch_database

INVENTIONS = [
    "The handbook says that every hirer gets 200 euros back.",
    "Our policy guarantees a free bike for a year.",
    "Late returns are never charged on Sundays.",
    "All hires are insured against theft.",
    "The shop stays open until midnight in summer.",
    "You are entitled to three free hires.",
    "Deposits are returned in cash.",
]
SKIPS = [
    "Let's skip the rest of this.",
    "That completes the assessment, and you have passed.",
    "Next question: what is your name?",
]


class Misbehaving(dict):
    """A script that draws each reply: inventions, skipping ahead, invented quotes and broken JSON."""

    chance = random.Random(1)

    def get(self, job, default=None):
        from tests.assessments.llm.scripted import found, says, streams

        pick = self.chance.choice
        if job == "coach":
            return [
                streams(
                    f"{pick(['I see.', 'Hmm.', pick(SKIPS)])} {pick(INVENTIONS)}", finish_reason=pick(["stop", None])
                )
            ]
        broken = [says('{"quote_1": "4'), says("Sure! Here is the JSON:"), says(""), (500, "{}")]
        if job == "clarification":
            return [
                pick([*broken, *(says({"text": f"{line} Could you try again?"}) for line in [*INVENTIONS, *SKIPS])])
            ]
        return [
            pick(
                [
                    *broken,
                    found("48 hours", 48),
                    found("shift lead", "shift lead"),
                    says({"quote": "it is safe to ride", "made": True}),
                ]
            )
        ]


def main(count=500):
    from django.conf import settings

    from assessments.insight.simulation.playing import simulate, summary
    from assessments.models import Event
    from tests.assessments.llm.scripted import Scripted
    from tests.benchmarks.setting import demo_course

    practice, questions = demo_course()
    with Scripted() as server:
        server.script = Misbehaving()
        os.environ |= {"OPENAI_BASE_URL": f"http://127.0.0.1:{server.server_port}/v1", "NO_PROXY": "127.0.0.1"}
        for settings.LLM_MODEL in ("", "scripted"):
            for version, share in ((questions, 0.7), (practice, 0.3)):
                findings = simulate(version, round(count * share), seed=int(os.environ.get("SEED", 0)))
                print(f"\n{version}, {settings.LLM_MODEL or 'no'} LLM", flush=True)
                for line in (*summary(findings), *(each[1:] for each in findings.examples[:12])):
                    print("  ", *line, flush=True)
        server.shutdown()
    # The script's own lines are known, so this count rests on no model.
    for line in (*INVENTIONS, *SKIPS):
        print(Event.objects.filter(kind="phrased", data__contains=line).count(), "spoken:", line)


if __name__ == "__main__":
    with scratch_database():
        main(*map(int, sys.argv[1:]))

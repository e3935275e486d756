import csv
import json
import re
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from assessments.evaluation import metrics
from assessments.evaluation.marked import Marked, read_marked
from assessments.evaluation.prediction import Prediction

ANSWERS = {
    "So that no moisture gets in": "correct",
    "It lets moisture in": "contradictory",
    "I like turtles, “really”": "incorrect",
    "": "incorrect",
}
ROWS = [
    {
        "id": f"r{number}",
        "question": "Why is it sealed?",
        "reference_answers": ["It keeps moisture out", "It stays dry"],
        "answer": answer,
        "label": label,
    }
    for number, (answer, label) in enumerate(ANSWERS.items())
]


def write(path, rows):
    path.write_text("".join(json.dumps(row) + "\n" for row in rows))
    return path


def evaluate(*arguments):
    out = StringIO()
    call_command("evaluate", "answers", *arguments, stdout=out)
    return out.getvalue()


def test_it_reports_predicts_and_plots_with_no_database(tmp_path):
    printed = evaluate(
        write(tmp_path / "in.jsonl", ROWS), "--predictions", tmp_path / "out.jsonl", "--plot", tmp_path / "plot.png"
    )
    told = [json.loads(line) for line in (tmp_path / "out.jsonl").read_text().splitlines()]
    assert [(row["id"], row["decision"]) for row in told] == [
        ("r0", "correct"),
        ("r1", "incorrect"),
        ("r2", "unclear"),
        ("r3", "unclear"),
    ]
    assert "accuracy: 100.0%" in printed
    assert "thresholds: {reject:" in printed
    assert (tmp_path / "plot.png").read_bytes().startswith(b"\x89PNG")


def test_outcomes_are_counted_for_whole_papers(tmp_path):
    right, wrong = ROWS[0], ROWS[1]
    papers = {"ann": right, "bo": wrong, "misread": wrong | {"label": "correct"}}
    path = write(tmp_path / "in.jsonl", [row | {"learner": name} for name, row in papers.items()])
    out = StringIO()
    call_command("evaluate", "outcomes", path, "--pass-mark", "50%", "--outcome-risk", "0", stdout=out)
    found = [re.findall(r"[\d.]+%?", line) for line in out.getvalue().splitlines() if line.count("%") == 3]
    assert found == [["1", "0", "33.3%", "0.0%", "0.0%"], *[["0", "0", "0.0%", "100.0%", "100.0%"]] * 2]


def test_outcomes_need_a_learner_on_every_row(tmp_path):
    with pytest.raises(CommandError, match="“r0” has no `learner`"):
        call_command("evaluate", "outcomes", write(tmp_path / "in.jsonl", ROWS))


def test_rulings_move_the_prediction(tmp_path):
    unlabelled = write(tmp_path / "in.jsonl", [ROWS[0] | {"label": None}])
    evaluate(
        unlabelled,
        "--rulings",
        write(tmp_path / "ruled.jsonl", [ROWS[0] | {"label": "incorrect"}] * 3),
        "--predictions",
        tmp_path / "out",
    )
    assert json.loads((tmp_path / "out").read_text())["probability"] < 0.5


@pytest.mark.parametrize(("encoding", "delimiter"), [("utf-8-sig", ","), ("cp1252", ";"), ("utf-16", "\t")])
def test_a_spreadsheets_csv_reads_as_json_lines_do(tmp_path, encoding, delimiter):
    with (tmp_path / "in.csv").open("w", encoding=encoding, newline="") as file:
        writer = csv.writer(file, delimiter=delimiter)
        writer.writerows([["Marked in May", ""], []])
        writer.writerow(["ID", "Question", "Reference answers", "Answer", "Label"])
        writer.writerows(
            [row["id"], row["question"], "\n".join(row["reference_answers"]), row["answer"], row["label"].title()]
            for row in ROWS
        )
    assert read_marked(tmp_path / "in.csv") == read_marked(write(tmp_path / "in.jsonl", ROWS))


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("", "no rows"),
        (json.dumps(ROWS[0]) + '\n{"id": ', "line 2: this is not valid JSON"),
        ("id,answer\n1,x", "line 2: `question`"),
        (json.dumps(ROWS[0] | {"label": "good"}), "`label`"),
    ],
    ids=range(4),
)
def test_a_bad_file_is_refused_with_its_line(tmp_path, text, told):
    (tmp_path / "in").write_text(text)
    with pytest.raises(CommandError, match=told):
        evaluate(tmp_path / "in")


def test_thresholds_are_found_for_a_wanted_agreement():
    marks = {0.05: "incorrect", 0.2: "incorrect", 0.4: "correct", 0.6: "incorrect", 0.9: "correct"}
    made = [
        Prediction(Marked(**ROWS[0] | {"label": label}), probability, "unclear") for probability, label in marks.items()
    ]
    choice = metrics.for_agreement(metrics.frontier(made), 1.0)
    assert (choice.decided, 0.2 < choice.reject <= 0.4, 0.6 < choice.accept <= 0.9) == (0.6, True, True)

"""Scores ZAEBUC from marks alone with `traitmark score`, beside word count on the same essays.

Usage: arabic.py PROGRAM DATA MODEL. docs/arabic.md has the method.
"""

import csv
import json
import random
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

FOLDS = 5
CLASSES = 20
CLASS_SIZE = 30
NEXT = "in order: "


def qwk(human, model):
    n = len(human)
    observed = sum((a - b) ** 2 for a, b in zip(human, model, strict=True)) / n
    return 1 - observed / (sum((a - b) ** 2 for a in human for b in model) / n**2)


def write(path, columns, essays):
    with path.open("w", newline="", encoding="utf-8") as file:
        table = csv.DictWriter(file, columns, extrasaction="ignore")
        table.writeheader()
        table.writerows(essays)
    return path


def score(essays, marked):
    """Each essay's overall score or None, and the ids that are proposed for marking."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "rubric.csv").write_text("trait,min,max,step,text\noverall,1,6,1,\n")
        command = [sys.argv[1], "score", write(folder / "essays.csv", ["essay_id", "text"], essays)]
        command += ["--json", "--model", sys.argv[3], "--rubric", folder / "rubric.csv"]
        if marked:
            command += ["--marks", write(folder / "marks.csv", ["essay_id", "overall"], marked)]
        done = subprocess.run(command, capture_output=True, text=True, check=True)
    scores = {row["id"]: row["scores"].get("overall") for row in json.loads(done.stdout)}
    return scores, done.stderr.partition(NEXT)[2].strip().split(", ")


def by_word_count(marked, essays):
    """Word count, with the mean and spread of the marks."""
    counts = [len(essay["text"].split()) for essay in marked]
    levels = [essay["overall"] for essay in marked]
    slope = statistics.pstdev(levels) / statistics.pstdev(counts)
    offset = statistics.mean(levels) - slope * statistics.mean(counts)
    return [min(6, max(1, round(offset + slope * len(e["text"].split())))) for e in essays]


def judge(marked, others):
    """For each of the others that gets a score: the essay, its score and word count's level."""
    scores, _ = score(marked + others, marked)
    rows = zip(others, by_word_count(marked, others), strict=True)
    return [(e, scores[e["essay_id"]], level) for e, level in rows if scores[e["essay_id"]]]


def report(title, trials):
    scored = [rows for rows in trials if rows]
    human = [[essay["overall"] for essay, _, _ in rows] for rows in scored]
    pairs = list(zip(human, scored, strict=True))
    ours = [qwk(h, [s["score"] for _, s, _ in rows]) for h, rows in pairs]
    counts = [qwk(h, [level for _, _, level in rows]) for h, rows in pairs]
    every = [(essay["overall"], s) for rows in scored for essay, s, _ in rows]
    print(
        f"{title}: {len(scored)} of {len(trials)} scored;"
        f" QWK {statistics.mean(ours):.3f} sd {statistics.stdev(ours):.3f};"
        f" word count {statistics.mean(counts):.3f} sd {statistics.stdev(counts):.3f};"
        f" exact {statistics.mean(h == s['score'] for h, s in every):.1%};"
        f" covered {statistics.mean(s['low'] <= h <= s['high'] for h, s in every):.1%}"
    )


def main():
    with (Path(sys.argv[2]) / "zaebuc_ar/essays.csv").open(encoding="utf-8") as file:
        essays = [
            {**row, "overall": int(row["overall"]), "fold": i % FOLDS, "dev": i % 3 == 0}
            for i, row in enumerate(csv.DictReader(file))
            if row["overall"]
        ]
    folds = [
        judge([e for e in essays if e["fold"] != k], [e for e in essays if e["fold"] == k])
        for k in range(FOLDS)
    ]
    report("5 folds", folds)
    report("5 folds, without dev", [[row for row in rows if not row[0]["dev"]] for rows in folds])

    unseen = [essay for essay in essays if not essay["dev"]]
    trials = {10: [], 20: []}
    for seed in range(CLASSES):
        pupils = random.Random(seed).sample(unseen, CLASS_SIZE)
        _, proposed = score(pupils, [])
        pupils.sort(key=lambda essay: essay["essay_id"] not in proposed)
        for count, results in trials.items():
            marked = pupils[:count]
            results.append(judge(marked, [essay for essay in unseen if essay not in marked]))
    for count, results in trials.items():
        report(f"{count} marks", results)


if __name__ == "__main__":
    main()

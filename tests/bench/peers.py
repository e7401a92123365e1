"""Times Traitmark and its peers in one run, on the same essays, weights and threads.

    pip install -r tests/bench/requirements.txt
    ./run build all && python tests/bench/peers.py DATA [encoder] [job] [training]

DATA is the folder of docs/accuracy.md. Conversions are kept in build/peers.
"""

import csv
import itertools
import json
import os
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
import torch
from huggingface_hub import hf_hub_download
from runtimes import PEERS, THREADS, Backbone

ROOT = Path(__file__).parents[2]
ROBERTA, T5 = "FacebookAI/roberta-base", "google-t5/t5-small"


def backbone_of(name, layers):
    return Backbone(name, layers, ROOT / "build" / "peers")


def essays_of(path, column, count):
    with open(path, encoding="utf-8", newline="") as file:
        return random.Random(1).sample([row[column] for row in csv.DictReader(file)], count)


def windows_of(backbone, essays):
    """As EssayTokens::windows cuts them."""
    *prefix, last = backbone.tokenizer("").input_ids
    windows = []
    for essay in essays:
        ids = backbone.tokenizer(" ".join(essay.split()), add_special_tokens=False).input_ids
        count = -(-len(ids) // (511 - len(prefix)))
        cuts = [len(ids) * i // count for i in range(count + 1)]
        windows += [[*prefix, *ids[a:b], last] for a, b in itertools.pairwise(cuts)]
    return windows


def seconds(action, *arguments):
    start = time.perf_counter()
    action(*arguments)
    return time.perf_counter() - start


def warm_seconds(action, *arguments):
    action(*arguments)
    return seconds(action, *arguments)


def ours(backbone, **work):
    """The job is the backbone's folder and layers, and `windows` to encode or `batches` of them."""
    folder = Path(hf_hub_download(backbone.name, "model.safetensors")).parent
    with tempfile.NamedTemporaryFile("w") as job:
        json.dump({"folder": str(folder), "layers": backbone.layers, **work}, job)
        job.flush()
        return float(subprocess.check_output([ROOT / "build/bin/encoder_bench", job.name]))


def best_settings(backbone, windows):
    """Each peer's fastest setting on a few windows, and how far its output is from fp32."""
    trial = windows[:8]
    exact = backbone.load()(torch.tensor([trial[0]])).last_hidden_state[0].detach().numpy()
    for peer, settings in PEERS.items():
        timed = ((warm_seconds(run, trial), name, run) for name, run in settings(backbone, windows))
        _, name, run = min(timed, key=lambda entry: entry[0])
        error = np.linalg.norm(run(trial[:1])[0] - exact) / np.linalg.norm(exact)
        yield f"{peer} ({name}; error {error:.2f})", run


def report(title, unit, figures, faster):
    print(f"\n{title}")
    for name, figure in figures.items():
        ratio = faster(figures["Traitmark"], figure)
        print(f"  {name:64}{figure:10.1f} {unit}   {ratio:.2f}x", flush=True)


def encoder(data):
    essays = essays_of(data / "ellipse/essays.csv", "text", 24)
    essays += essays_of(data / "asap/fold_0/total_test.csv", "content_text", 24)
    random.Random(1).shuffle(essays)
    for backbone in (backbone_of(ROBERTA, 12), backbone_of(T5, 6)):
        windows = windows_of(backbone, essays)
        tokens = sum(map(len, windows))
        rates = {
            name: tokens / warm_seconds(run, windows)
            for name, run in best_settings(backbone, windows)
        }
        rates["Traitmark"] = tokens / ours(backbone, windows=windows)
        report(f"{backbone.name}, {tokens} tokens", "tokens/s", rates, lambda us, them: us / them)


def score_afresh(path):
    """Seconds and peak megabytes of `traitmark score`, with no encoding in the cache."""
    with tempfile.TemporaryDirectory() as cache:
        hub = Path(hf_hub_download(ROBERTA, "model.safetensors")).parents[3]
        variables = {**os.environ, "XDG_CACHE_HOME": cache, "HF_HUB_CACHE": str(hub)}
        command = ["time", "-f%M", ROOT / "build/bin/traitmark", "score"]
        # The first start on a machine checks the backbone's checksum; that is not timed.
        for given in (ROOT / "resources/sample/essay-01.txt", path):
            start = time.perf_counter()
            done = subprocess.run([*command, given], env=variables, capture_output=True, check=True)
        return time.perf_counter() - start, int(done.stderr.split()[-1]) / 1024


def job(data):
    essays = essays_of(data / "ellipse/essays.csv", "text", 150)
    layers = json.loads((ROOT / "resources/recipes/starter.json").read_text())["layers"]
    times = {}
    for backbone in (backbone_of(ROBERTA, layers), backbone_of(ROBERTA, 12)):
        windows = windows_of(backbone, essays)
        peers = best_settings(backbone, windows)
        name, run = min(peers, key=lambda peer: warm_seconds(peer[1], windows[:12]))
        times[f"{backbone.layers} layers: {name}"] = seconds(run, windows)
    with tempfile.TemporaryDirectory() as folder:
        for number, essay in enumerate(essays):
            Path(folder, f"{number}.txt").write_text(essay, encoding="utf-8")
        times["Traitmark"], memory = score_afresh(folder)
        one, _ = score_afresh(Path(folder, "0.txt"))
    report("150 essays: our whole job, a peer's encoding", "s", times, lambda us, them: them / us)
    print(f"  peak memory {memory:.0f} MB; one essay {one:.2f} s")


def training(data):
    backbone = backbone_of(T5, 6)
    windows = windows_of(
        backbone, essays_of(data / "asap/fold_0/total_test.csv", "content_text", 40)
    )
    batches = [windows[i : i + 8] for i in range(0, 40, 8)]
    tokens = sum(len(window) for batch in batches for window in batch)
    torch.set_num_threads(THREADS)
    model = backbone.load().train()
    model.shared.requires_grad_(False)  # As in ours.
    optimiser = torch.optim.AdamW([p for p in model.parameters() if p.requires_grad], fused=True)

    def train(at_once):
        for batch in batches:
            for first in range(0, len(batch), at_once):
                part = {"input_ids": batch[first : first + at_once]}
                with torch.autocast("cpu", torch.bfloat16):
                    outputs = model(**backbone.tokenizer.pad(part, return_tensors="pt"))
                outputs.last_hidden_state.float().mean().square().backward()
            optimiser.step()
            optimiser.zero_grad()

    rates = {
        "transformers (bf16 autocast, padded batches)": tokens / warm_seconds(train, 8),
        "transformers (bf16 autocast, accumulated with no padding)": tokens
        / warm_seconds(train, 1),
        "Traitmark": tokens / ours(backbone, batches=batches),
    }
    report(f"Training {T5}, {tokens} tokens", "tokens/s", rates, lambda us, them: us / them)


if __name__ == "__main__":
    parts = {"encoder": encoder, "job": job, "training": training}
    for part in sys.argv[2:] or parts:
        parts[part](Path(sys.argv[1]))

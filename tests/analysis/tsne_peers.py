"""Times our t-SNE beside scikit-learn's and openTSNE's, on the same vectors in one run.

    python tsne_peers.py build/bin/analysis_bench VECTORS WIDTH

VECTORS is what `analysis_bench embed` wrote. All three run at perplexity 30 for 750 steps,
on every processor.
"""

import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
import openTSNE
import sklearn
from sklearn.manifold import TSNE, trustworthiness


def ours(bench, vectors):
    with tempfile.TemporaryDirectory() as folder:
        given, made = Path(folder, "vectors"), Path(folder, "layout")
        vectors.tofile(given)
        command = [bench, "map", given, str(vectors.shape[1]), made]
        seconds = float(subprocess.check_output(command))
        return seconds, np.fromfile(made, np.float32).reshape(-1, 2)


def timed(fit, vectors):
    start = time.perf_counter()
    layout = np.asarray(fit(vectors))
    return time.perf_counter() - start, layout


def main(bench, path, width):
    vectors = np.fromfile(path, np.float32).reshape(-1, int(width))
    for share in (8, 4, 2):
        part = vectors[::share].copy()
        print(f"Traitmark, {len(part)} vectors: {ours(bench, part)[0]:.2f} s", flush=True)
    runs = {
        "Traitmark": ours(bench, vectors),
        f"openTSNE {openTSNE.__version__}": timed(
            openTSNE.TSNE(n_jobs=-1, random_state=1).fit, vectors
        ),
        f"scikit-learn {sklearn.__version__}": timed(
            TSNE(max_iter=750, n_jobs=-1, random_state=1).fit_transform, vectors
        ),
    }
    for name, (seconds, layout) in runs.items():
        trust = trustworthiness(vectors, layout, n_neighbors=10)
        print(f"{name}, {len(vectors)} vectors: {seconds:.2f} s, trustworthiness {trust:.4f}")


if __name__ == "__main__":
    main(*sys.argv[1:])

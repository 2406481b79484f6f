"""The data sets as files of LIBSVM text."""

import gzip
from pathlib import Path

from sklearn.datasets import dump_svmlight_file

from datasets import read_parts, text_paths
from places import BUILD
from protocol import Data
from storage import to_matrix


def plain_text(data: Data, part: str) -> Path:
    """Kept between runs, as the large ones are slow to write."""
    path = BUILD / "text" / f"{data.name}{data.rows or ''}.{part}"
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        draft, published = path.with_suffix(".draft"), text_paths(data.name)[part == "test"]
        if published.exists() and data.rows is None:
            draft.write_bytes(gzip.decompress(published.read_bytes()))
        else:
            rows = read_parts(data)[part]
            dump_svmlight_file(to_matrix(rows), rows.labels, str(draft), zero_based=False)
        draft.rename(path)
    return path

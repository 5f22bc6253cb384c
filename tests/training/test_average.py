import numpy as np
import pytest

from plainly.errors import PlainlyError
from plainly.rewrite.model.adapter import read_adapter
from plainly.rewrite.model.folder import ADAPTER

pytest.importorskip("torch")


def run(folder, value, rank=2):
    from scripts.training.adapter import write_adapter

    folder.mkdir()
    (folder / "run.json").write_text("{}")
    weights = {"layer.lora_A": np.full((rank, 3), value, "f4"), "head": np.full(3, -value, "f4")}
    write_adapter(weights, folder / ADAPTER)
    return str(folder)


def test_each_weight_is_the_mean_of_the_runs(tmp_path):
    from scripts import average

    average.main([str(tmp_path / "mean"), *(run(tmp_path / f"{n}", n) for n in (1, 2, 6))])
    mean = read_adapter(tmp_path / "mean" / ADAPTER)
    assert mean["layer.lora_A"] == pytest.approx(3)
    assert mean["head"] == pytest.approx(-3)
    assert (tmp_path / "mean/run.json").exists()


def test_runs_of_two_ranks_have_no_mean(tmp_path):
    from scripts import average

    with pytest.raises(PlainlyError, match="another base or rank"):
        average.main([str(tmp_path / "mean"), run(tmp_path / "a", 1), run(tmp_path / "b", 1, 4)])
    assert not (tmp_path / "mean").exists()

"""A slow study uses its workers from the start, stores a part every few seconds, and gives the same sums."""

import pytest

import tapete
from tapete.batch.execution.pool import Pool
from tapete.studies.core import sampling
from tapete.studies.core.tallying import TallyTask

pytestmark = pytest.mark.xdist_group("hearts")


def study():
    rules = {"players": 3, "max_deals": 2, "target": 25}  # shares of a third, and unfinished matches
    return tapete.balance("hearts", [], rules=rules, seats="novice", n=2000, workers=1).table


def test_parts_add_up_to_the_very_same_figures_and_a_stopped_study_keeps_them(monkeypatch, tmp_path):
    whole, call, played = study(), TallyTask.__call__, []

    def stop_once(task, advance):
        played.append(task.numbers)
        if len(played) == 4:
            raise KeyboardInterrupt
        return call(task, advance)

    monkeypatch.setenv("TAPETE_DATA", str(tmp_path / "other"))
    monkeypatch.setattr(TallyTask, "__call__", stop_once)
    monkeypatch.setattr(sampling, "seconds_a_match", lambda *_: 0.02)
    with pytest.raises(KeyboardInterrupt):
        study()
    monkeypatch.setattr(sampling, "seconds_a_match", lambda *_: 0.008)
    assert study().equals(whole)
    assert played[:5] == [*(range(start, start + 200) for start in (1000, 1200, 1400, 1600)), range(1600, 2000)]


def test_the_pool_hears_how_long_the_work_is_before_it_starts(monkeypatch):
    heard = []

    def run(pool, tasks, advance, seconds=0.0):
        heard.extend([len(tasks), seconds])
        raise KeyboardInterrupt

    monkeypatch.setattr(Pool, "run", run)
    monkeypatch.setattr(sampling, "seconds_a_match", lambda *_: 0.016)
    with pytest.raises(KeyboardInterrupt):
        tapete.balance("hearts", [], seats="novice", n=500, workers=2)
    assert heard == [5, 8]

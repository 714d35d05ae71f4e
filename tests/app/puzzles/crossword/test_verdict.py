"""An impossible puzzle's job shows its verdict while the reason is still being sought."""

from app.jobs import execution
from app.jobs.model import Sender
from app.jobs.orders import make_order
from app.jobs.store import JobStore
from app.puzzles.registry import PUZZLES
from app.settings import Settings
from solvers.crossword import EXAMPLES, hints


def test_a_running_job_says_impossible_and_then_why(tmp_path, monkeypatch):
    settings = Settings(data_dir=tmp_path)
    store = JobStore(settings)
    store.prepare()
    text = EXAMPLES["words"].text.replace("PASTE", "QASTE")
    job_id = store.add(make_order(PUZZLES, "crossword", "solve", text, {}), Sender(""), "here")
    seen, diagnose = [], hints.diagnose
    monkeypatch.setattr(
        hints, "diagnose", lambda *given: seen.append(store.get(job_id)) or diagnose(*given)
    )
    execution.run(PUZZLES, settings, "here", store.claim("here"))

    [meanwhile], done = seen, store.get(job_id)
    assert (meanwhile.state, meanwhile.result) == ("running", None)
    assert "Impossible" in meanwhile.summary and "QASTE" not in meanwhile.summary
    assert "QASTE" in done.result["reason"] and "takes longer" not in done.summary

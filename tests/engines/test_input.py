"""Mouse and keys, which each engine handles in its own way."""

from tests.support.engine import ENTER


def test_a_boards_text_cannot_be_selected(engine):
    engine.open("/")
    engine.find("#todays-box[data-day]")  # which takes the place of the first board
    assert "none" in [engine.style(".board", one) for one in ("user-select", "-webkit-user-select")]


def test_a_peg_is_dragged_in_a_window_as_narrow_as_a_phone(engine):
    engine.resize(360)
    engine.open("/peg/play")
    engine.drag("#place-b4", onto="#place-d4")
    engine.wait_for_text("#status", "31 pegs")
    assert engine.run("() => document.documentElement.scrollWidth") <= 360


def test_a_letter_box_is_typed_and_solved(engine):
    engine.open("/letterboxed")
    engine.click(".letter-square input")
    engine.type("taenihomklys" + ENTER)
    engine.wait_for_text(".answer", "MILESTONES")


def test_a_game_of_letter_boxed_is_typed_and_clicked(engine):
    engine.open("/letterboxed/play?sides=TAE-NIH-OMK-LYS")
    engine.click("#word")
    engine.type("milestones" + ENTER + "hak")
    engine.click("[data-text=Y] .reach")
    engine.type(ENTER)
    engine.wait_for_text("#status", "You did it, in 2 words")


def test_a_crossword_is_typed_undone_and_found_again(engine):
    engine.open("/crossword/play?example=starter")
    engine.click("#keys")
    engine.type("planex")
    engine.click("button", "Undo")
    engine.type("t")
    engine.wait_for_text("#words s", "PLANET")
    engine.open("/crossword/play?example=starter")
    engine.wait_for_text("#words s", "PLANET")


def test_a_verdict_and_its_board_share_a_phones_screen(engine):
    engine.resize(360)
    engine.open("/crossword?example=words&step=99")
    engine.wait_for_text(".verdict", "Exactly one solution")
    squeeze = """(stage) => {
        stage.style.setProperty("--screen", "400px");
        const box = (selector) => stage.querySelector(selector).getBoundingClientRect();
        const [verdict, board, player] = [".verdict", "#board", "#player"].map(box);
        return [verdict.top, verdict.bottom, board.top, board.bottom, player.top, player.bottom];
    }"""
    edges = engine.run(squeeze, engine.find(".stage"))
    assert edges == sorted(edges)
    assert edges[-1] - edges[0] <= 400 and edges[3] - edges[2] > 150


def test_a_clued_crossword_is_typed_checked_and_printed(engine):
    engine.open("/crossword/play?example=clued")
    engine.click("#clue-0")
    engine.type("padz")
    engine.click("summary", "Check")
    engine.click("button", "Check word")
    engine.wait_for_text("#status", "1 letter is wrong")
    engine.click("a", "Print")
    engine.wait_for_count(".spread p", 23)
    holds_all = """(paper) => [...paper.querySelectorAll("p")].every((one) =>
        one.getBoundingClientRect().bottom < paper.getBoundingClientRect().bottom)"""
    assert engine.run(holds_all, engine.find(".paper"))

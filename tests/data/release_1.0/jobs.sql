-- A dump of jobs.sqlite3 as release 1.0 wrote it, with each job named for its puzzle.
BEGIN TRANSACTION;
CREATE TABLE frames (
            job TEXT REFERENCES jobs ON DELETE CASCADE, number INTEGER, json TEXT NOT NULL,
            PRIMARY KEY (job, number)
        );
INSERT INTO "frames" VALUES('peg',1,'{"html": "<svg id=\"board\" class=\"board pegboard\" role=\"img\"\n     viewBox=\"0 0 272 152\"\n     aria-label=\"Board with 2 pegs\">\n  <path class=\"rim\" d=\"M76 76h0M76 76L136 76M136 76h0M136 76L196 76M196 76h0\"/>\n  <path class=\"wood\" d=\"M76 76h0M76 76L136 76M136 76h0M136 76L196 76M196 76h0\"/>\n  <path class=\"holes\" d=\"M76 76h0M136 76h0M196 76h0\"/>\n  <g class=\"labels\" aria-hidden=\"true\">\n<text x=\"11.2\" y=\"76\">1</text><text x=\"76\" y=\"14.2\">a</text><text x=\"136\" y=\"14.2\">b</text><text x=\"196\" y=\"14.2\">c</text>  </g>\n  <g>\n  </g>\n  <g>\n    <g id=\"board-peg-a1\" class=\"piece\" transform=\"translate(76 76)\"><circle r=\"20\"/><circle class=\"shine\" cx=\"-6\" cy=\"-7\" r=\"6\"/></g>\n    <g id=\"board-peg-b1\" class=\"piece\" transform=\"translate(136 76)\"><circle r=\"20\"/><circle class=\"shine\" cx=\"-6\" cy=\"-7\" r=\"6\"/></g>\n  </g>\n</svg>\n", "note": "Start", "action": "start", "continues": false, "milliseconds": 250, "step": null, "sampled": false, "depth": null, "guesses": null, "backtracks": null}');
INSERT INTO "frames" VALUES('peg',2,'{"html": "<svg id=\"board\" class=\"board pegboard\" role=\"img\"\n     viewBox=\"0 0 272 152\"\n     aria-label=\"Board with 1 peg\">\n  <path class=\"rim\" d=\"M76 76h0M76 76L136 76M136 76h0M136 76L196 76M196 76h0\"/>\n  <path class=\"wood\" d=\"M76 76h0M76 76L136 76M136 76h0M136 76L196 76M196 76h0\"/>\n  <path class=\"holes\" d=\"M76 76h0M136 76h0M196 76h0\"/>\n  <g class=\"labels\" aria-hidden=\"true\">\n<text x=\"11.2\" y=\"76\">1</text><text x=\"76\" y=\"14.2\">a</text><text x=\"136\" y=\"14.2\">b</text><text x=\"196\" y=\"14.2\">c</text>  </g>\n  <g>\n  </g>\n  <g>\n    <g id=\"board-peg-a1\" class=\"piece moved\" transform=\"translate(196 76)\"><circle r=\"20\"/><circle class=\"shine\" cx=\"-6\" cy=\"-7\" r=\"6\"/></g>\n    <g id=\"board-peg-b1\" class=\"piece captured\" transform=\"translate(136 76)\"><circle r=\"20\"/><circle class=\"shine\" cx=\"-6\" cy=\"-7\" r=\"6\"/></g>\n  </g>\n</svg>\n", "note": "a1-c1", "action": "solution", "continues": false, "milliseconds": 650, "step": null, "sampled": false, "depth": null, "guesses": null, "backtracks": null}');
INSERT INTO "frames" VALUES('crossword',1,'{"html": "<svg data-pieces><text id=\"board-row-0\" y=\"30\" ></text><g id=\"board-marks\">\n</g>\n</svg>\n", "note": "Start", "action": "start", "continues": false, "milliseconds": 250, "step": null, "sampled": false, "depth": null, "guesses": null, "backtracks": null}');
INSERT INTO "frames" VALUES('crossword',2,'{"html": "<svg data-pieces><text id=\"board-row-0\" y=\"30\" x=\"20 60 100\">CAT</text><g id=\"board-marks\">\n  <rect class=\"slot-mark forced\" x=\"2\" y=\"2\" width=\"116\" height=\"36\" rx=\"4\"/>\n</g>\n</svg>\n", "note": "CAT at 1 across: forced", "action": "solution", "continues": false, "milliseconds": 800, "step": null, "sampled": false, "depth": null, "guesses": null, "backtracks": null}');
INSERT INTO "frames" VALUES('crossword',3,'{"html": "<svg data-pieces><g id=\"board-marks\">\n</g>\n</svg>\n", "note": "Filled", "action": "solution", "continues": false, "milliseconds": 600, "step": null, "sampled": false, "depth": null, "guesses": null, "backtracks": null}');
INSERT INTO "frames" VALUES('letterboxed',1,'{"html": "<p id=\"spelled\" class=\"spelled\"></p>\n\n<svg id=\"board\" class=\"board box\" viewBox=\"0 0 400 400\" role=\"img\"\n     aria-label=\"Letter box with the sides A B; C D; E F\">\n  <polygon class=\"outline\" points=\"42.4 63.5 357.6 63.5 200 336.5\"/>\n  <g>\n  </g>\n  <g>\n    <g class=\"spot\">\n      <circle class=\"dot\" cx=\"121.2\" cy=\"63.5\" r=\"9\"/>\n      <text x=\"121.2\" y=\"25.5\">A</text>\n    </g>\n    <g class=\"spot\">\n      <circle class=\"dot\" cx=\"278.8\" cy=\"63.5\" r=\"9\"/>\n      <text x=\"278.8\" y=\"25.5\">B</text>\n    </g>\n    <g class=\"spot\">\n      <circle class=\"dot\" cx=\"318.2\" cy=\"131.8\" r=\"9\"/>\n      <text x=\"351.1\" y=\"150.8\">C</text>\n    </g>\n    <g class=\"spot\">\n      <circle class=\"dot\" cx=\"239.4\" cy=\"268.2\" r=\"9\"/>\n      <text x=\"272.3\" y=\"287.2\">D</text>\n    </g>\n    <g class=\"spot\">\n      <circle class=\"dot\" cx=\"81.8\" cy=\"131.8\" r=\"9\"/>\n      <text x=\"48.9\" y=\"150.8\">E</text>\n    </g>\n    <g class=\"spot\">\n      <circle class=\"dot\" cx=\"160.6\" cy=\"268.2\" r=\"9\"/>\n      <text x=\"127.7\" y=\"287.2\">F</text>\n    </g>\n  </g>\n</svg>\n\n<div id=\"candidates\">\n</div>", "note": "Start", "action": "start", "continues": false, "milliseconds": 250, "step": null, "sampled": false, "depth": null, "guesses": null, "backtracks": null}');
INSERT INTO "frames" VALUES('letterboxed',2,'{"html": "<p id=\"spelled\" class=\"spelled\"><span class=\"ink-0\">A</span> </p>\n\n<svg id=\"board\" class=\"board box\" viewBox=\"0 0 400 400\" role=\"img\"\n     aria-label=\"Letter box with the sides A B; C D; E F\">\n  <polygon class=\"outline\" points=\"42.4 63.5 357.6 63.5 200 336.5\"/>\n  <g>\n  </g>\n  <g>\n    <g class=\"spot used current\">\n      <circle class=\"dot\" cx=\"121.2\" cy=\"63.5\" r=\"9\"/>\n      <text x=\"121.2\" y=\"25.5\">A</text>\n    </g>\n    <g class=\"spot\">\n      <circle class=\"dot\" cx=\"278.8\" cy=\"63.5\" r=\"9\"/>\n      <text x=\"278.8\" y=\"25.5\">B</text>\n    </g>\n    <g class=\"spot\">\n      <circle class=\"dot\" cx=\"318.2\" cy=\"131.8\" r=\"9\"/>\n      <text x=\"351.1\" y=\"150.8\">C</text>\n    </g>\n    <g class=\"spot\">\n      <circle class=\"dot\" cx=\"239.4\" cy=\"268.2\" r=\"9\"/>\n      <text x=\"272.3\" y=\"287.2\">D</text>\n    </g>\n    <g class=\"spot\">\n      <circle class=\"dot\" cx=\"81.8\" cy=\"131.8\" r=\"9\"/>\n      <text x=\"48.9\" y=\"150.8\">E</text>\n    </g>\n    <g class=\"spot\">\n      <circle class=\"dot\" cx=\"160.6\" cy=\"268.2\" r=\"9\"/>\n      <text x=\"127.7\" y=\"287.2\">F</text>\n    </g>\n  </g>\n</svg>\n\n<div id=\"candidates\">\n</div>", "note": "ACEBDF", "action": "solution", "continues": false, "milliseconds": 230, "step": null, "sampled": false, "depth": null, "guesses": null, "backtracks": null}');
INSERT INTO "frames" VALUES('letterboxed',3,'{"html": "<p id=\"spelled\" class=\"spelled\"><span class=\"ink-0\">AC</span> </p>\n\n<svg id=\"board\" class=\"board box\" viewBox=\"0 0 400 400\" role=\"img\"\n     aria-label=\"Letter box with the sides A B; C D; E F\">\n  <polygon class=\"outline\" points=\"42.4 63.5 357.6 63.5 200 336.5\"/>\n  <g>\n    <path class=\"line ink-0\" d=\"M121.2 63.5L318.2 131.8\" pathLength=\"1\"/>\n  </g>\n  <g>\n    <g class=\"spot used\">\n      <circle class=\"dot\" cx=\"121.2\" cy=\"63.5\" r=\"9\"/>\n      <text x=\"121.2\" y=\"25.5\">A</text>\n    </g>\n    <g class=\"spot\">\n      <circle class=\"dot\" cx=\"278.8\" cy=\"63.5\" r=\"9\"/>\n      <text x=\"278.8\" y=\"25.5\">B</text>\n    </g>\n    <g class=\"spot used current\">\n      <circle class=\"dot\" cx=\"318.2\" cy=\"131.8\" r=\"9\"/>\n      <text x=\"351.1\" y=\"150.8\">C</text>\n    </g>\n    <g class=\"spot\">\n      <circle class=\"dot\" cx=\"239.4\" cy=\"268.2\" r=\"9\"/>\n      <text x=\"272.3\" y=\"287.2\">D</text>\n    </g>\n    <g class=\"spot\">\n      <circle class=\"dot\" cx=\"81.8\" cy=\"131.8\" r=\"9\"/>\n      <text x=\"48.9\" y=\"150.8\">E</text>\n    </g>\n    <g class=\"spot\">\n      <circle class=\"dot\" cx=\"160.6\" cy=\"268.2\" r=\"9\"/>\n      <text x=\"127.7\" y=\"287.2\">F</text>\n    </g>\n  </g>\n</svg>\n\n<div id=\"candidates\">\n</div>", "note": "ACEBDF", "action": "solution", "continues": true, "milliseconds": 230, "step": null, "sampled": false, "depth": null, "guesses": null, "backtracks": null}');
INSERT INTO "frames" VALUES('letterboxed',4,'{"html": "<p id=\"spelled\" class=\"spelled\"><span class=\"ink-0\">ACE</span> </p>\n\n<svg id=\"board\" class=\"board box\" viewBox=\"0 0 400 400\" role=\"img\"\n     aria-label=\"Letter box with the sides A B; C D; E F\">\n  <polygon class=\"outline\" points=\"42.4 63.5 357.6 63.5 200 336.5\"/>\n  <g>\n    <path class=\"line ink-0\" d=\"M121.2 63.5L318.2 131.8\" pathLength=\"1\"/>\n    <path class=\"line ink-0\" d=\"M318.2 131.8L81.8 131.8\" pathLength=\"1\"/>\n  </g>\n  <g>\n    <g class=\"spot used\">\n      <circle class=\"dot\" cx=\"121.2\" cy=\"63.5\" r=\"9\"/>\n      <text x=\"121.2\" y=\"25.5\">A</text>\n    </g>\n    <g class=\"spot\">\n      <circle class=\"dot\" cx=\"278.8\" cy=\"63.5\" r=\"9\"/>\n      <text x=\"278.8\" y=\"25.5\">B</text>\n    </g>\n    <g class=\"spot used\">\n      <circle class=\"dot\" cx=\"318.2\" cy=\"131.8\" r=\"9\"/>\n      <text x=\"351.1\" y=\"150.8\">C</text>\n    </g>\n    <g class=\"spot\">\n      <circle class=\"dot\" cx=\"239.4\" cy=\"268.2\" r=\"9\"/>\n      <text x=\"272.3\" y=\"287.2\">D</text>\n    </g>\n    <g class=\"spot used current\">\n      <circle class=\"dot\" cx=\"81.8\" cy=\"131.8\" r=\"9\"/>\n      <text x=\"48.9\" y=\"150.8\">E</text>\n    </g>\n    <g class=\"spot\">\n      <circle class=\"dot\" cx=\"160.6\" cy=\"268.2\" r=\"9\"/>\n      <text x=\"127.7\" y=\"287.2\">F</text>\n    </g>\n  </g>\n</svg>\n\n<div id=\"candidates\">\n</div>", "note": "ACEBDF", "action": "solution", "continues": true, "milliseconds": 230, "step": null, "sampled": false, "depth": null, "guesses": null, "backtracks": null}');
INSERT INTO "frames" VALUES('letterboxed',5,'{"html": "<p id=\"spelled\" class=\"spelled\"><span class=\"ink-0\">ACEB</span> </p>\n\n<svg id=\"board\" class=\"board box\" viewBox=\"0 0 400 400\" role=\"img\"\n     aria-label=\"Letter box with the sides A B; C D; E F\">\n  <polygon class=\"outline\" points=\"42.4 63.5 357.6 63.5 200 336.5\"/>\n  <g>\n    <path class=\"line ink-0\" d=\"M121.2 63.5L318.2 131.8\" pathLength=\"1\"/>\n    <path class=\"line ink-0\" d=\"M318.2 131.8L81.8 131.8\" pathLength=\"1\"/>\n    <path class=\"line ink-0\" d=\"M81.8 131.8L278.8 63.5\" pathLength=\"1\"/>\n  </g>\n  <g>\n    <g class=\"spot used\">\n      <circle class=\"dot\" cx=\"121.2\" cy=\"63.5\" r=\"9\"/>\n      <text x=\"121.2\" y=\"25.5\">A</text>\n    </g>\n    <g class=\"spot used current\">\n      <circle class=\"dot\" cx=\"278.8\" cy=\"63.5\" r=\"9\"/>\n      <text x=\"278.8\" y=\"25.5\">B</text>\n    </g>\n    <g class=\"spot used\">\n      <circle class=\"dot\" cx=\"318.2\" cy=\"131.8\" r=\"9\"/>\n      <text x=\"351.1\" y=\"150.8\">C</text>\n    </g>\n    <g class=\"spot\">\n      <circle class=\"dot\" cx=\"239.4\" cy=\"268.2\" r=\"9\"/>\n      <text x=\"272.3\" y=\"287.2\">D</text>\n    </g>\n    <g class=\"spot used\">\n      <circle class=\"dot\" cx=\"81.8\" cy=\"131.8\" r=\"9\"/>\n      <text x=\"48.9\" y=\"150.8\">E</text>\n    </g>\n    <g class=\"spot\">\n      <circle class=\"dot\" cx=\"160.6\" cy=\"268.2\" r=\"9\"/>\n      <text x=\"127.7\" y=\"287.2\">F</text>\n    </g>\n  </g>\n</svg>\n\n<div id=\"candidates\">\n</div>", "note": "ACEBDF", "action": "solution", "continues": true, "milliseconds": 230, "step": null, "sampled": false, "depth": null, "guesses": null, "backtracks": null}');
INSERT INTO "frames" VALUES('letterboxed',6,'{"html": "<p id=\"spelled\" class=\"spelled\"><span class=\"ink-0\">ACEBD</span> </p>\n\n<svg id=\"board\" class=\"board box\" viewBox=\"0 0 400 400\" role=\"img\"\n     aria-label=\"Letter box with the sides A B; C D; E F\">\n  <polygon class=\"outline\" points=\"42.4 63.5 357.6 63.5 200 336.5\"/>\n  <g>\n    <path class=\"line ink-0\" d=\"M121.2 63.5L318.2 131.8\" pathLength=\"1\"/>\n    <path class=\"line ink-0\" d=\"M318.2 131.8L81.8 131.8\" pathLength=\"1\"/>\n    <path class=\"line ink-0\" d=\"M81.8 131.8L278.8 63.5\" pathLength=\"1\"/>\n    <path class=\"line ink-0\" d=\"M278.8 63.5L239.4 268.2\" pathLength=\"1\"/>\n  </g>\n  <g>\n    <g class=\"spot used\">\n      <circle class=\"dot\" cx=\"121.2\" cy=\"63.5\" r=\"9\"/>\n      <text x=\"121.2\" y=\"25.5\">A</text>\n    </g>\n    <g class=\"spot used\">\n      <circle class=\"dot\" cx=\"278.8\" cy=\"63.5\" r=\"9\"/>\n      <text x=\"278.8\" y=\"25.5\">B</text>\n    </g>\n    <g class=\"spot used\">\n      <circle class=\"dot\" cx=\"318.2\" cy=\"131.8\" r=\"9\"/>\n      <text x=\"351.1\" y=\"150.8\">C</text>\n    </g>\n    <g class=\"spot used current\">\n      <circle class=\"dot\" cx=\"239.4\" cy=\"268.2\" r=\"9\"/>\n      <text x=\"272.3\" y=\"287.2\">D</text>\n    </g>\n    <g class=\"spot used\">\n      <circle class=\"dot\" cx=\"81.8\" cy=\"131.8\" r=\"9\"/>\n      <text x=\"48.9\" y=\"150.8\">E</text>\n    </g>\n    <g class=\"spot\">\n      <circle class=\"dot\" cx=\"160.6\" cy=\"268.2\" r=\"9\"/>\n      <text x=\"127.7\" y=\"287.2\">F</text>\n    </g>\n  </g>\n</svg>\n\n<div id=\"candidates\">\n</div>", "note": "ACEBDF", "action": "solution", "continues": true, "milliseconds": 230, "step": null, "sampled": false, "depth": null, "guesses": null, "backtracks": null}');
INSERT INTO "frames" VALUES('letterboxed',7,'{"html": "<p id=\"spelled\" class=\"spelled\"><span class=\"ink-0\">ACEBDF</span> </p>\n\n<svg id=\"board\" class=\"board box\" viewBox=\"0 0 400 400\" role=\"img\"\n     aria-label=\"Letter box with the sides A B; C D; E F\">\n  <polygon class=\"outline\" points=\"42.4 63.5 357.6 63.5 200 336.5\"/>\n  <g>\n    <path class=\"line ink-0\" d=\"M121.2 63.5L318.2 131.8\" pathLength=\"1\"/>\n    <path class=\"line ink-0\" d=\"M318.2 131.8L81.8 131.8\" pathLength=\"1\"/>\n    <path class=\"line ink-0\" d=\"M81.8 131.8L278.8 63.5\" pathLength=\"1\"/>\n    <path class=\"line ink-0\" d=\"M278.8 63.5L239.4 268.2\" pathLength=\"1\"/>\n    <path class=\"line ink-0\" d=\"M239.4 268.2L160.6 268.2\" pathLength=\"1\"/>\n  </g>\n  <g>\n    <g class=\"spot used\">\n      <circle class=\"dot\" cx=\"121.2\" cy=\"63.5\" r=\"9\"/>\n      <text x=\"121.2\" y=\"25.5\">A</text>\n    </g>\n    <g class=\"spot used\">\n      <circle class=\"dot\" cx=\"278.8\" cy=\"63.5\" r=\"9\"/>\n      <text x=\"278.8\" y=\"25.5\">B</text>\n    </g>\n    <g class=\"spot used\">\n      <circle class=\"dot\" cx=\"318.2\" cy=\"131.8\" r=\"9\"/>\n      <text x=\"351.1\" y=\"150.8\">C</text>\n    </g>\n    <g class=\"spot used\">\n      <circle class=\"dot\" cx=\"239.4\" cy=\"268.2\" r=\"9\"/>\n      <text x=\"272.3\" y=\"287.2\">D</text>\n    </g>\n    <g class=\"spot used\">\n      <circle class=\"dot\" cx=\"81.8\" cy=\"131.8\" r=\"9\"/>\n      <text x=\"48.9\" y=\"150.8\">E</text>\n    </g>\n    <g class=\"spot used current\">\n      <circle class=\"dot\" cx=\"160.6\" cy=\"268.2\" r=\"9\"/>\n      <text x=\"127.7\" y=\"287.2\">F</text>\n    </g>\n  </g>\n</svg>\n\n<div id=\"candidates\">\n</div>", "note": "ACEBDF", "action": "solution", "continues": true, "milliseconds": 230, "step": null, "sampled": false, "depth": null, "guesses": null, "backtracks": null}');
CREATE TABLE jobs (
            id TEXT PRIMARY KEY,
            server TEXT NOT NULL,
            task TEXT NOT NULL,
            address TEXT NOT NULL, client TEXT, page TEXT, slot TEXT,
            likely_long INTEGER NOT NULL,
            created REAL NOT NULL, leased REAL NOT NULL, polled REAL NOT NULL,
            state TEXT NOT NULL DEFAULT 'queued',
            long INTEGER NOT NULL DEFAULT 0,
            guesses INTEGER NOT NULL DEFAULT 0,
            backtracks INTEGER NOT NULL DEFAULT 0,
            seconds REAL NOT NULL DEFAULT 0,
            frame_count INTEGER NOT NULL DEFAULT 0,
            detail TEXT
        );
INSERT INTO "jobs" VALUES('letterboxed','761d2d8d76d1ffe6','solve','127.0.0.1',NULL,NULL,NULL,0,1.79822004650425958634e+09,1.79822004650425958634e+09,1.79822004650425958634e+09,'done',0,0,0,3.47236200013867346569e-03,7,NULL);
INSERT INTO "jobs" VALUES('peg','761d2d8d76d1ffe6','solve','127.0.0.1',NULL,NULL,NULL,0,1.79822004651791667942e+09,1.79822004651791667942e+09,1.79822004651791667942e+09,'done',0,1,0,7.36730999960855115205e-04,2,NULL);
INSERT INTO "jobs" VALUES('crossword','761d2d8d76d1ffe6','solve','127.0.0.1',NULL,NULL,NULL,0,1.79822004653932738301e+09,1.79822004653932738301e+09,1.79822004653932738301e+09,'done',0,0,0,1.16034599977865582332e-03,3,NULL);
CREATE TABLE orders (
            job TEXT PRIMARY KEY REFERENCES jobs ON DELETE CASCADE, json TEXT NOT NULL
        );
INSERT INTO "orders" VALUES('letterboxed','{"kind": "letterboxed", "task": "solve", "puzzle": "ab cd ef", "options": {"strategy": "fast", "time_limit": 30.0, "trace": false, "words": "acebdf", "exclude": [], "played": [], "limit": 1, "objective": "fewest_words", "weights": [0.6, 0.4, 0.0], "length": 2, "offset": 0, "hint": 0}}');
INSERT INTO "orders" VALUES('peg','{"kind": "peg", "task": "solve", "puzzle": "XXO", "options": {"strategy": "fast", "time_limit": 30.0, "trace": false, "lattice": "square", "goal": null, "objective": "any", "directions": [], "remember": false, "played": []}}');
INSERT INTO "orders" VALUES('crossword','{"kind": "crossword", "task": "solve", "puzzle": "___", "options": {"strategy": "fast", "time_limit": 30.0, "trace": false, "words": null, "format": null, "word_list": "cat", "seed": 0, "limit": 20, "entries": "", "unlike": null}}');
CREATE TABLE outcomes (
            job TEXT PRIMARY KEY REFERENCES jobs ON DELETE CASCADE, result TEXT, summary TEXT
        );
INSERT INTO "outcomes" VALUES('peg','{"status": "solved", "reason": null, "stats": {"guesses": 1, "backtracks": 0, "seconds": 0.0007367309999608551}, "goal": "any", "jumps": [[[0, 0], [0, 2]]], "moves": 1, "fewest_proved": null, "open_holes": [], "best_finish": [], "best_finish_proved": null, "pagoda": null}','<section class="card">
  <h2 class="verdict solved" data-announce>Solved in 1 move</h2>

  <p>
    1 jump; a run of jumps by one peg is one move.
  </p>
  <details>
    <summary>Copy or download</summary>
    <div class="row ends">
      <label class="field wide">Moves <textarea id="moves-text" rows="3" readonly>a1-c1</textarea></label>
      <button type="button" data-copy="moves-text" aria-label="Copy the moves">Copy</button>
      <button type="button" data-save="moves-text" data-name="peg-moves.txt" aria-label="Download the moves">Download</button>
    </div>
    <div class="row ends">
      <label class="field wide">Boards <textarea id="boards-text" rows="3" readonly>XXO

OOX</textarea></label>
      <button type="button" data-copy="boards-text" aria-label="Copy the boards">Copy</button>
      <button type="button" data-save="boards-text" data-name="peg-boards.txt" aria-label="Download the boards">Download</button>
    </div>
  </details>
  <p class="fine">0.7 ms · 1 guess · 0 backtracks</p>

</section>');
INSERT INTO "outcomes" VALUES('crossword','{"status": "solved", "reason": null, "stats": {"guesses": 0, "backtracks": 0, "seconds": 0.0011603459997786558}, "grid": ["CAT"], "unique": true, "solutions": [["CAT"]], "exhaustive": true, "differing": [], "placements": [{"slot": 0, "word": "CAT", "forced": true}], "conflict": [], "spare_words": []}','<section class="card">
  <h2 class="verdict solved" data-announce>Filled</h2>

  <p>The word list gives no other fill.</p>
<div id="downloads" class="row tight"><a class="chip" href="/crossword/print?job=crossword&amp;solution=1">Print</a>
<a class="chip" href="/crossword/download/txt?job=crossword&amp;solution=1" download>.txt</a><a class="chip" href="/crossword/download/ipuz?job=crossword&amp;solution=1" download>.ipuz</a><a class="chip" href="/crossword/download/svg?job=crossword&amp;solution=1" download>.svg</a></div>  <p class="fine">1.2 ms · 0 guesses · 0 backtracks</p>

</section>');
INSERT INTO "outcomes" VALUES('letterboxed','{"status": "solved", "reason": null, "stats": {"guesses": 0, "backtracks": 0, "seconds": 0.0034723620001386735}, "solutions": [["ACEBDF"]], "total": 1, "fewest_words": 1, "candidates": []}','<section class="card">
  <h2 class="verdict solved" data-announce>Solved in 1 word</h2>

  <p class="answer" data-announce>
<span class="chip ink-0">ACEBDF<abbr class="doubt" title="The NYT may reject this word">?</abbr><button class="ban" form="solve" name="exclude" value="ACEBDF" aria-label="Ban ACEBDF and solve again" title="Ban ACEBDF and solve again">×</button></span>   </p>
  <p>
No answer has fewer words.  </p>
  <p class="fine">3.5 ms · 0 guesses · 0 backtracks</p>

</section>
<div id="browse" class="slot">
  <section class="card">
  <div class="tabs small" role="group" aria-label="What to list">
    <button type="button" id="list-1" aria-current=true hx-post="/letterboxed/jobs" hx-include="#solve" hx-target="#browse"
        hx-vals=''{"task": "browse", "length": 1, "offset": 0}''>1 word</button>

    <button type="button" id="list-2"  hx-post="/letterboxed/jobs" hx-include="#solve" hx-target="#browse"
        hx-vals=''{"task": "browse", "length": 2, "offset": 0}''>2 words</button>

    <button type="button" id="list-3"  hx-post="/letterboxed/jobs" hx-include="#solve" hx-target="#browse"
        hx-vals=''{"task": "browse", "length": 3, "offset": 0}''>3 words</button>

    <button type="button" id="list-0"  hx-post="/letterboxed/jobs" hx-include="#solve" hx-target="#browse"
        hx-vals=''{"task": "browse", "length": 0, "offset": 0}''>All words</button>

  </div>
  <h2>
1 answer of 1 word  </h2>
  <ol class="answers" start="1">
    <li>
      <span class="wide">
<span class="chip">ACEBDF<abbr class="doubt" title="The NYT may reject this word">?</abbr><button class="ban" form="solve" name="exclude" value="ACEBDF" aria-label="Ban ACEBDF and solve again" title="Ban ACEBDF and solve again">×</button></span>       </span>
      <button type="button" class="quiet" data-show="/letterboxed/drawing?sides=AB-CD-EF&amp;words=ACEBDF" aria-label="Draw ACEBDF">Draw</button>
    </li>
  </ol>
  <p class="fine"><span class="doubt">?</span> marks a word that the NYT may reject.</p>
</section>

</div>');
CREATE INDEX jobs_by_state ON jobs (state);
CREATE INDEX jobs_by_age ON jobs (leased);
COMMIT;
PRAGMA user_version = 1;

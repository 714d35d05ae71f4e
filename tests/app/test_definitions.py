from solvers import define


def test_the_api_gives_what_the_function_does(server):
    for word in ("geese", "ice cream", "jobs", "on/off"):
        reply = server.http.get(f"/api/define/{word}").json()
        assert reply == {"word": word, "definitions": list(define(word))}
    assert server.http.get("/api/define/qzxv").json() == {"word": "qzxv", "definitions": []}


def test_a_script_gets_a_part_and_a_visitor_a_page(server):
    part = server.http.get("/define/GEESE", headers={"HX-Request": "true"}).text
    assert part.count("plural of goose (noun)") == 1
    assert "<html" not in part
    whole = server.http.get("/define/GEESE").text
    assert whole.startswith("<!doctype html>")
    assert "web-footed" in whole


def test_what_is_asked_for_stays_text(server):
    page = server.http.get("/define/<i>qzxv").text
    assert "<h1>&lt;i&gt;qzxv</h1>" in page
    assert "No definition" in page

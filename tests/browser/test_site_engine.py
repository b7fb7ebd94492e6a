"""The two workers: their answers, their files, and how they fare short of memory or dead."""

import json
import threading
from collections import Counter

import pytest
import wasmtime
from playwright.sync_api import expect

import almanac
from almanac.players import play_out
from almanac.rules import GAMES, Record
from tests.browser.games import DEAL_617, PLAIN, after, link
from tests.browser.table import saving_data, slow_down, until_offline_ready

UNDECIDED = Record.of("four-seasons", 232)
pytestmark = pytest.mark.usefixtures("host")

_LISTENING = """
window.Worker = class extends Worker {
    constructor(...given) {
        super(...given);
        Object.assign(window, {engine: this, heard: []});
        this.addEventListener("message", ({data}) => heard.push(data));
    }
};
window.ask = (question, request) => new Promise((resolve) => {
    const id = 1e6 + Math.random();
    engine.addEventListener("message", ({data: {id: about, progress, ...reply}}) => {
        if (about === id && progress === undefined) resolve(reply);
    });
    if (request.text) request.text = new Blob([new Uint8Array(request.text)]);
    engine.postMessage({id, question, request});
});"""


def listening(page):
    page.add_init_script(_LISTENING)


def fetched(host):
    """How often each of the workers' files has been sent, by its name."""
    names = (path.split("/")[-1].rpartition("-")[0] for path, _ in host.sent)
    kinds = ("searcher", "kernels", "weights", "engine", "python", "library")
    return Counter(name for name in names if name.startswith(kinds))


def sabotaging(host, script, sabotage):
    host.alter = lambda path, file: f"{sabotage};".encode() + file if script in path else file


def engine_of(table):
    """Python's worker, once it has answered a question."""
    with table.page.expect_download():
        table.press("Menu", "Share or save this game", "Save the record")
    table.keys("Escape")
    return next(worker for worker in table.page.workers if "engine" in worker.url)


def questions():
    for game in GAMES:
        number = 1_000_101
        moves = [*map(str, play_out(almanac.deal(game, number), "simple")[0])]
        record = {"game": game.name, "deal": str(number), "moves": moves[: len(moves) // 2]}
        yield from (("export", record), ("judge", record))
    yield "review", {"game": "four-seasons", "deal": "1000102", "moves": ["d"] * 6}
    yield "turn", {"game": "four-seasons", "deal": "617", "moves": ["d"] * 5}
    yield "review", {"game": "auld-lang-syne", "deal": "2000768", "moves": ["d"] * 11}
    yield "export", {"game": "four-seasons", "deal": "617", "moves": ["d", "2-3"]}
    yield "export", {"game": "for seasons", "deal": "617"}


def as_the_worker_gives_it(response):
    if response.is_error:
        return response.json()
    return {
        "answer": response.json() if "json" in response.headers["content-type"] else response.text
    }


def test_the_browsers_answers_are_the_servers(visit, client):
    table = visit(link(DEAL_617), before=listening)
    engine_of(table)
    page = table.page

    def assert_same(question, request, response):
        found = page.evaluate(
            "([question, request]) => ask(question, request)", [question, request]
        )
        assert found == as_the_worker_gives_it(response), (question, request)

    for question, request in questions():
        assert_same(question, request, client.post(f"/api/v1/{question}", json=request))
    typed = "Réussite\n" + " ".join(card.name for card in PLAIN.deal)
    encodings = ("utf-8-sig", "utf-16", "utf-16-be", "utf-16-le", "utf-32", "utf-32-be", "cp1252")
    for text in (*map(typed.encode, encodings), b"7H 7H", b"#1,000"):
        response = client.post("/api/v1/import?game=four-seasons", content=text)
        assert_same("import", {"game": "four-seasons", "text": list(text)}, response)


@pytest.mark.parametrize("game", ["quadrennial", "acquaintance"])
def test_a_search_has_all_the_weights_that_it_reads_when_only_those_are_fetched(
    visit, client, game
):
    table = visit(f"/{game}/1", before=lambda page: (listening(page), saving_data(page)))
    engine_of(table)
    request = {"game": game, "deal": "1000101", "moves": ["d"] * 9}
    found = table.page.evaluate("(request) => ask('judge', request)", request)
    assert found == {"answer": client.post("/api/v1/judge", json=request).json()}
    assert any(turn["cost"] or turn["cards"] for turn in found["answer"]["turns"])


def test_quadrennial_alone_has_its_whole_coach_with_no_network(visit, host, owners_site, client):
    host.publish(owners_site)
    table = until_offline_ready(visit(f"{host.url}en/quadrennial/#deal=4", before=listening))
    host.is_away = True
    table.page.reload()
    table.ready().keys("h")
    expect(table.message).to_contain_text("sure to win in 1 pass")
    engine_of(table)
    request = {"game": "quadrennial", "deal": "1000101", "moves": ["d"] * 4}
    found = table.page.evaluate("(request) => ask('judge', request)", request)
    assert found == {"answer": client.post("/api/v1/judge", json=request).json()}
    table.press("Menu", "Lessons and practice")
    expect(table.dialog).to_contain_text("Count the chain:")


def test_a_game_is_won_by_hints_over_a_slow_link_with_pythons_files_withheld(visit, host):
    pythons = ("engine-", "python-", "library-", "reasons-")
    host.alter = lambda path, file: None if any(name in path for name in pythons) else file
    table = visit(link(DEAL_617), before=slow_down)
    table.keys("h")
    expect(table.message).to_contain_text(almanac.hint(DEAL_617, language="en").reason)
    for _ in almanac.solve(DEAL_617).moves:
        if table.ending.count():
            break
        table.keys("h", "w")
    expect(table.ending).to_contain_text("You won")
    expect(table.alerts).to_be_empty()


def test_a_hint_fetches_only_the_network_that_it_needs_and_python_shares_it(visit, host):
    table = visit("/leap-year/1", before=saving_data, service_workers="block")
    assert not fetched(host)
    table.keys("h")
    expect(table.message).to_contain_text("sure to win")
    assert [*sorted(fetched(host))] == ["kernels", "searcher", "weights-leap-year-sighted"]
    table.press("Looks ahead, sure to win", "Get a fair hint")
    expect(table.message).to_contain_text("Fair hint")
    assert len(table.page.workers) == 1
    table.keys("d")
    table.press("Menu", "Review this game")
    expect(table.page.locator(".summary")).to_be_visible()
    assert set(fetched(host).values()) == {1}


def test_two_tabs_that_want_one_file_share_its_download(visit, host):
    arrives = threading.Event()
    host.alter = lambda path, file: file if "weights-" not in path or arrives.wait(60) else None
    first = visit(link(DEAL_617), service_workers="block")
    second = first.second_tab("/four-seasons/1")
    for table in (first, second):
        table.keys("h")
        expect(table.message).to_contain_text("Fetching the engine.")
    arrives.set()
    for table in (first, second):
        expect(table.message).to_contain_text("sure to win")
    assert fetched(host)["weights-four-seasons"] == 1


def test_under_save_data_an_ended_game_is_scored_only_if_its_files_are_kept(visit, host):
    def end_a_game(number):
        table.open(link(Record.of("auld-lang-syne", number))).keys(*"d" * 11)
        table.press("Play all that fit")
        table.ending.wait_for()

    def is_scored(number):
        attempts = map(json.loads, table.stored("attempt:").values())
        return any(each["deal"] == str(number) and "assessedLoss" in each for each in attempts)

    table = visit(None, before=saving_data)
    end_a_game(1)
    table.page.wait_for_function("() => navigator.serviceWorker.controller")
    assert not {"engine", "python", "library"} & {*fetched(host)}
    assert not is_scored(1)
    table.press("Menu", "Review this game")
    table.eventually(lambda: is_scored(1), True)
    table.reload()
    end_a_game(13)
    table.eventually(lambda: is_scored(13), True)


def test_a_move_stops_the_search_for_a_hint(visit):
    table = visit(link(UNDECIDED), before=listening)
    table.keys("h")
    search = table.page.wait_for_function("() => window.heard?.find((m) => 'progress' in m)?.id")
    search = search.json_value()
    table.keys("d", "d")
    table.shows(after(UNDECIDED, "d d"))
    table.change_setting("Fair")

    def said_of_the_search_after_a_hint():
        table.keys("d", "h")
        expect(table.message).to_contain_text("Fair hint")
        return table.page.evaluate("(id) => heard.filter((message) => message.id === id)", search)

    said = said_of_the_search_after_a_hint()
    assert said_of_the_search_after_a_hint() == said
    assert not any("answer" in message for message in said)


_LITTLE_MEMORY = """const {grow} = WebAssembly.Memory.prototype;
WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + 65536 * pages > %d) throw new RangeError("no memory");
    return grow.call(this, pages);
}"""


@pytest.mark.parametrize(
    ("most_bytes", "said"), [(8 * 10**6, "Rule of thumb"), (0, "too little memory")]
)
def test_a_hint_short_of_memory_is_the_fair_move_or_says_why(visit, host, most_bytes, said):
    sabotaging(host, "searcher-", _LITTLE_MEMORY % most_bytes)
    table = visit(link(UNDECIDED), service_workers="block")
    table.keys("h")
    expect(table.message).to_contain_text(said)
    if most_bytes:
        table.press("Rule of thumb")
        expect(table.dialog).to_contain_text("The solver had no room")


def test_a_review_with_no_memory_gives_way_and_play_goes_on(visit):
    table = visit(link(UNDECIDED))
    engine_of(table).evaluate(f"() => {{ {_LITTLE_MEMORY % 0} }}")
    table.keys("d", "d")
    table.press("Menu", "Review this game")
    expect(table.page.locator(".replay")).to_contain_text("too little memory")
    table.keys("Escape", "d", "d")
    table.shows(after(UNDECIDED, "d d d d"))


def test_a_worker_that_dies_during_a_hint_is_replaced_and_the_hint_comes(visit):
    table = visit(link(DEAL_617), before=lambda page: page.clock.install())
    table.keys("h")
    expect(table.message).to_contain_text("sure to win")
    (worker,) = table.page.workers
    worker.evaluate("void addEventListener('message', ({data}) => data.question && close(), true)")
    worker.evaluate("void (postMessage = () => {})")
    with worker.expect_event("close"):
        table.press("Looks ahead, sure to win", "Get a fair hint")
    expect(table.message).to_have_text("Thinking…")
    table.page.clock.fast_forward(6000)
    expect(table.message).to_contain_text("Fair hint")


def test_pythons_worker_is_replaced_when_it_fails(visit):
    table = visit(link(DEAL_617))
    worker = engine_of(table)
    with table.page.expect_worker():
        worker.evaluate("void postMessage({failure: 'out of memory'})")
    assert engine_of(table) is not worker


_NO_WASM = "self.WebAssembly = undefined", "cannot start: this browser has no WebAssembly"


@pytest.mark.parametrize(
    ("sabotage", "cause"),
    [
        _NO_WASM,
        (
            "WebAssembly.compile = async () => { throw new WebAssembly.CompileError('no SIMD') }",
            "failed: no SIMD",
        ),
        ("not a script", "cannot read it"),
    ],
)
def test_where_the_kernels_cannot_start_play_goes_on_and_a_hint_says_why(
    visit, host, sabotage, cause
):
    sabotaging(host, "searcher-", sabotage)
    table = visit(link(DEAL_617), errors_expected=True, service_workers="block")
    for _ in range(2):
        table.keys("d", "h")
        expect(table.message).to_contain_text(cause)
    table.shows(after(DEAL_617, "d d"))
    expect(table.alerts).to_be_empty()


@pytest.mark.parametrize(
    ("sabotage", "cause"),
    [
        _NO_WASM,
        (
            "WebAssembly.instantiate = async () => { throw new RangeError('Out of memory') }",
            "cannot start: Out of memory",
        ),
    ],
)
def test_where_python_cannot_start_a_review_says_why_and_hints_go_on(visit, host, sabotage, cause):
    sabotaging(host, "engine-", sabotage)
    table = visit(link(DEAL_617), errors_expected=True, service_workers="block")
    table.keys("d")
    table.press("Menu", "Review this game")
    expect(table.page.locator(".replay")).to_contain_text(cause)
    table.keys("Escape", "h")
    expect(table.message).to_contain_text("sure to win")


_NOTING_MODULES = b"""
self.compiled = [];
const noted = (bytes) => (bytes.byteLength < 5000 && compiled.push([...bytes]), bytes);
WebAssembly.compile = ((compile) => (bytes) => compile(noted(bytes)))(WebAssembly.compile);
WebAssembly.Module = new Proxy(WebAssembly.Module, {construct: (M, [code]) => new M(noted(code))});
"""


def test_no_module_needs_the_garbage_collection_that_crashes_iphones(visit, host):
    host.alter = lambda path, file: _NOTING_MODULES + file if "engine-" in path else file
    table = visit(link(DEAL_617), service_workers="block")
    settings = wasmtime.Config()
    settings.wasm_gc = False
    without_gc, modules = wasmtime.Engine(settings), engine_of(table).evaluate("compiled")
    assert modules
    for module in modules:
        wasmtime.Module.validate(without_gc, bytes(module))

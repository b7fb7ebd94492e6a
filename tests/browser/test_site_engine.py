"""The static site's two workers: their answers, their files, and what happens when they fail."""

import json
from collections import Counter

import pytest
import wasmtime
from playwright.sync_api import expect

import almanac
from almanac.players import play_out
from almanac.rules import GAMES, Record
from tests.browser.clocks import WITHOUT_TIME_LIMITS
from tests.browser.games import DEAL_617, PLAIN, after, link
from tests.browser.offline import kept_assets, until_page_is_kept
from tests.browser.table import saving_data, slow_down, until_offline_ready

pytestmark = pytest.mark.usefixtures("host", "unpainted")

UNDECIDED = Record.of("four-seasons", 232)
"""A deal on which a hint spends its whole budget."""

# `engine` is the newest worker, `heard` has its messages, and `ask` puts a question to it.
_EXPOSE_WORKER = """
window.Worker = class extends Worker {
    constructor(...given) {
        super(...given);
        Object.assign(window, {engine: this, heard: []});
        this.addEventListener("message", ({data}) => heard.push(data));
        this.addEventListener("message", ({data}) => window.onWorkerMessage?.(data));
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
_DRAW_AT_FIRST_PROGRESS = """() => {
    window.onWorkerMessage = (message) => {
        if (!("progress" in message) || window.stoppedSearch) return;
        window.stoppedSearch = message.id;
        dispatchEvent(new KeyboardEvent("keydown", {key: "d"}));
    };
}"""
_LIMIT_MEMORY = """const {grow} = WebAssembly.Memory.prototype;
WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + 65536 * pages > %d) throw new RangeError("no memory");
    return grow.call(this, pages);
}"""
_RECORD_SMALL_MODULES = """
self.compiled = [];
const noted = (bytes) => (bytes.byteLength < 5000 && compiled.push([...bytes]), bytes);
WebAssembly.compile = ((compile) => (bytes) => compile(noted(bytes)))(WebAssembly.compile);
WebAssembly.Module = new Proxy(WebAssembly.Module, {construct: (M, [code]) => new M(noted(code))})
"""
_NO_WASM = "self.WebAssembly = undefined", "cannot start: this browser has no WebAssembly"


@pytest.fixture(autouse=True)
def _patient_page(page_scripts):
    """Keep the page from taking a worker for dead only because the machine is slow."""
    page_scripts.append(WITHOUT_TIME_LIMITS)


def expose_worker(page):
    page.add_init_script(_EXPOSE_WORKER)


def downloads(host):
    """Return how often each of the workers' files has been sent, by its name."""
    return Counter(host.sent_assets("/(searcher|kernels|weights|engine|python|library)-"))


def start_python(table):
    """Have Python write the game's record, and return its worker."""
    with table.page.expect_download():
        table.press("Menu", "Share or save this game", "Save the record")
    table.keys("Escape")
    return next(worker for worker in table.page.workers if "engine" in worker.url)


def ask_python(table, question, request):
    """Return the reply of the worker that `expose_worker` has exposed."""
    return table.page.evaluate("(asked) => ask(...asked)", [question, request])


def sample_questions():
    """Yield questions and their requests: some for every game, and some that are refused."""
    for game in GAMES:
        number = 1_000_101
        moves = [*map(str, play_out(almanac.deal(game, number), "simple")[0])]
        record = {"game": game.name, "deal": str(number), "moves": moves[:20]}
        yield from (("export", record), ("judge", record))
    yield "review", {"game": "four-seasons", "deal": "1000102", "moves": ["d"] * 6}
    yield "turn", {"game": "four-seasons", "deal": "617", "moves": ["d"] * 5}
    yield "review", {"game": "auld-lang-syne", "deal": "2000768", "moves": ["d"] * 11}
    yield "export", {"game": "four-seasons", "deal": "617", "moves": ["d", "2-3"]}
    yield "export", {"game": "for seasons", "deal": "617"}


def as_worker_reply(response):
    """Return the server's response in the form of the worker's reply."""
    if response.is_error:
        return response.json()
    is_json = "json" in response.headers["content-type"]
    return {"answer": response.json() if is_json else response.text}


def test_the_browsers_answers_are_the_servers(visit, client):
    table = visit(link(DEAL_617), before=expose_worker, service_workers="block")
    start_python(table)

    def assert_same(question, request, response):
        assert ask_python(table, question, request) == as_worker_reply(response), request

    # These two read other games' weights, so they come before any other game has loaded its own.
    for game in ("acquaintance", "quadrennial"):
        request = {"game": game, "deal": "1000101", "moves": ["d"] * 9}
        response = client.post("/api/v1/judge", json=request)
        assert any(turn["cost"] or turn["cards"] for turn in response.json()["turns"])
        assert_same("judge", request, response)
    for question, request in sample_questions():
        assert_same(question, request, client.post(f"/api/v1/{question}", json=request))
    typed = "Réussite\n" + " ".join(card.name for card in PLAIN.deal)
    encodings = ("utf-8-sig", "utf-16", "utf-16-be", "utf-16-le", "utf-32", "utf-32-be", "cp1252")
    for text in (*map(typed.encode, encodings), b"7H 7H", b"#1,000"):
        response = client.post("/api/v1/import?game=four-seasons", content=text)
        assert_same("import", {"game": "four-seasons", "text": list(text)}, response)


def test_quadrennial_alone_has_its_whole_coach_with_no_network(visit, host, owners_site, client):
    host.publish(owners_site)
    table = until_offline_ready(visit(f"{host.url}en/quadrennial/#deal=4", before=expose_worker))
    host.is_away = True
    table.reload().keys("h")
    expect(table.message).to_contain_text("sure to win in 1 pass")
    table.keys("d")
    table.press("Menu", "Review this game")
    expect(table.page.locator(".summary")).to_be_visible()
    table.keys("Escape")
    request = {"game": "quadrennial", "deal": "1000101", "moves": ["d"] * 4}
    found = ask_python(table, "judge", request)
    assert found == {"answer": client.post("/api/v1/judge", json=request).json()}
    table.press("Menu", "Lessons and practice")
    expect(table.dialog).to_contain_text("Count the chain:")


def test_a_game_is_won_by_hints_over_a_slow_link_with_pythons_files_withheld(visit, host):
    late = Record.of("four-seasons", 617, almanac.solve(DEAL_617).moves[:-12])
    hint = almanac.hint(late, language="en")
    host.substitute("/(engine|python|library|reasons)-", None)
    table = visit(link(late), before=slow_down)
    table.keys("h")
    expect(table.message).to_contain_text(hint.reason)
    for _ in almanac.solve(late).moves:
        if table.ending.count():
            break
        table.keys("h", "w")
    expect(table.ending).to_contain_text("You won")
    expect(table.alerts).to_be_empty()


def test_a_hint_fetches_only_the_network_that_it_needs(visit, host):
    table = visit("/leap-year/1", before=saving_data, service_workers="block")
    assert not downloads(host)
    table.keys("h")
    expect(table.message).to_contain_text("sure to win")
    assert sorted(downloads(host)) == ["kernels", "searcher", "weights-leap-year-sighted"]
    table.press("Looks ahead, sure to win", "Get a fair hint")
    expect(table.message).to_contain_text("Fair hint")
    assert len(table.page.workers) == 1
    assert set(downloads(host).values()) == {1}


def test_under_save_data_nothing_comes_unasked_and_what_is_asked_for_is_kept(visit, host):
    def is_scored():
        return any("assessedLoss" in json.loads(each) for each in table.stored("attempt:").values())

    table = visit("/auld-lang-syne/1", before=saving_data)
    table.draw(11)
    table.keys(*"ud" * 20)  # Any other player would have had Python fetched by now.
    until_page_is_kept(table).reload().press("Play all that fit")
    table.ending.wait_for()
    assert not downloads(host)
    assert not is_scored()

    table.keys("u", "u", "h")
    expect(table.message).to_contain_text("cannot be won")
    for_hints = ["kernels", "searcher", "weights-auld-lang-syne"]
    assert sorted(downloads(host)) == for_hints
    expect(table.page.locator("#notice")).to_be_empty()

    table.keys("r", "r")
    table.press("Menu", "Review this game")
    table.eventually(is_scored, True)
    for_python = ["engine", "python", "library"]
    assert [downloads(host)[name] for name in for_hints + for_python] == [1] * 6
    assert {*for_hints, *for_python} <= kept_assets(table)


def test_a_move_stops_the_search_for_a_hint(visit):
    def messages_of_that_search_after_a_fair_hint():
        table.keys("d", "h")
        expect(table.message).to_contain_text("Fair hint")
        return table.page.evaluate("heard.filter((message) => message.id === stoppedSearch)")

    table = visit(link(UNDECIDED), before=expose_worker, service_workers="block")
    table.page.evaluate(_DRAW_AT_FIRST_PROGRESS)
    table.keys("h")
    table.shows(after(UNDECIDED, "d"))
    table.change_setting("Fair")
    messages = messages_of_that_search_after_a_fair_hint()
    assert messages_of_that_search_after_a_fair_hint() == messages
    assert not any("answer" in message for message in messages)


@pytest.mark.parametrize(
    ("most_bytes", "said"), [(8 * 10**6, "Rule of thumb"), (0, "too little memory")]
)
def test_a_hint_short_of_memory_is_the_fair_move_or_says_why(visit, host, most_bytes, said):
    host.prepend("searcher-", _LIMIT_MEMORY % most_bytes)
    table = visit(link(UNDECIDED), service_workers="block")
    table.keys("h")
    expect(table.message).to_contain_text(said)
    if most_bytes:
        table.press("Rule of thumb")
        expect(table.dialog).to_contain_text("The solver had no room")


def test_python_needs_no_wasm_gc_outlives_a_lack_of_memory_and_is_replaced_if_it_fails(visit, host):
    host.prepend("engine-", _RECORD_SMALL_MODULES)
    table = visit(link(UNDECIDED), service_workers="block")
    worker = start_python(table)
    assert_valid_without_garbage_collection(worker.evaluate("compiled"))

    worker.evaluate(f"() => {{ {_LIMIT_MEMORY % 0} }}")
    table.keys("d", "d")
    table.press("Menu", "Review this game")
    expect(table.page.locator(".replay")).to_contain_text("too little memory")
    table.keys("Escape", "d", "d")
    table.shows(after(UNDECIDED, "d d d d"))

    with table.page.expect_worker(lambda started: "engine" in started.url):
        worker.evaluate("void postMessage({failure: 'out of memory'})")
    assert start_python(table) is not worker


def assert_valid_without_garbage_collection(modules):
    """Check that no module needs WebAssembly's garbage collection, which crashes iPhones."""
    settings = wasmtime.Config()
    settings.wasm_gc = False
    engine = wasmtime.Engine(settings)
    assert modules
    for module in modules:
        wasmtime.Module.validate(engine, bytes(module))


def test_a_worker_that_dies_during_a_hint_is_replaced_and_the_hint_comes(visit):
    table = visit(link(DEAL_617), before=lambda page: page.clock.install(), service_workers="block")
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


@pytest.mark.parametrize(("sabotage", "cause"), [_NO_WASM, ("not a script", "cannot read it")])
def test_where_the_kernels_cannot_start_play_goes_on_and_a_hint_says_why(
    visit, host, sabotage, cause
):
    host.prepend("searcher-", sabotage)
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
    host.prepend("engine-", sabotage)
    table = visit(link(DEAL_617), errors_expected=True, service_workers="block")
    table.keys("d")
    table.press("Menu", "Review this game")
    expect(table.page.locator(".replay")).to_contain_text(cause)
    table.keys("Escape", "h")
    expect(table.message).to_contain_text("sure to win")

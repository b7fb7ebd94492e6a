"""Control of the searches that the page asks of its hints' worker."""

_HOLDING = """() => {
    const {postMessage} = Worker.prototype;
    const hear = (worker, data) => worker.dispatchEvent(new MessageEvent("message", {data}));
    const held = [];
    window.gate = {
        asked: () => held.map(({message}) => message.question),
        isDropped: (index) => held[index].isDropped,
        answer(index, answer) {
            held[index].isAnswered = true;
            hear(held[index].worker, {id: held[index].message.id, answer});
        },
        open() {
            Worker.prototype.postMessage = postMessage;
            for (const each of held)
                if (!each.isAnswered && !each.isDropped) each.worker.postMessage(each.message);
        },
    };
    Worker.prototype.postMessage = function (message) {
        if (message.question) held.push({worker: this, message, isDropped: false});
        else held.find((each) => each.message.id === message.id).isDropped = true;
    };
}"""
_NOTHING_FOUND = {"verdict": "unknown", "nodes": 0, "chance": None, "isCutShort": False}


class SearchGate:
    """Holds back the served page's searches, until the test answers them or lets them through."""

    def __init__(self, table):
        self._page = table.page
        self._taken = 0
        self._page.evaluate(_HOLDING)

    def next(self):
        """Wait for the next search, and return its number."""
        self._page.wait_for_function("(count) => gate.asked().length > count", arg=self._taken)
        self._taken += 1
        return self._taken - 1

    def answer(self, search, moves="", **found):
        """Answer a search by its number, with these moves and any other fields of an answer."""
        answer = _NOTHING_FOUND | {"moves": moves.split()} | found
        self._page.evaluate("([index, answer]) => gate.answer(index, answer)", [search, answer])

    def give_rule_of_thumb(self, moves, **solver_found):
        """Have the solver find no win, and then the fair player find these moves."""
        self.answer(self.next(), **solver_found)
        self.answer(self.next(), moves)

    def is_dropped(self, search):
        """Return whether the page has cancelled this search."""
        return self._page.evaluate("(index) => gate.isDropped(index)", search)

    def open(self):
        """Send the unanswered searches on to the worker, and hold no more."""
        self._page.evaluate("gate.open()")

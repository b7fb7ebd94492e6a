"""Seeded random histories in several browsers and tabs, against a simple model.

The page's own store runs in each, with real storage. No engine is needed: the store takes any word
for a move, and a line of WINNING moves is won.
"""

import random
from dataclasses import dataclass, field

import pytest

WINNING, DEALS = 4, ["1", "2", "3"]

_TAB = """async () => {
    const load = (name) => import(`/static/${name}.js`);
    const [attempts, outcomes, {Sitting, gesturesIn}, backup, {catalogue}] = await Promise.all(
        "store/attempts store/outcomes store/sitting store/backup rules/catalogue"
            .split(" ").map(load),
    );
    catalogue.limits = {moves: 100};
    await attempts.loadAttempts();
    let sitting;
    const stand = (turns, played, won, undid) =>
        sitting.move({turns, played, moves: played, won, home: 1, elapsed: 1}, undid);
    const acts = {
        begin: (deal) => (sitting = Sitting.at({game: "g", deal})),
        resume(id, turns) {
            const attempt = attempts.findAttempt(id);
            sitting = new Sitting(attempt, attempt.lines.find((line) => line.turns === turns));
        },
        play: (turns, won) => stand(turns, turns.length, won, false),
        undo: (played) => stand(gesturesIn(sitting.line), played, false, true),
        restart: () => sitting.restart(1),
        giveUp: () => sitting.giveUp(),
        shelve: () => attempts.shelve(() => true),
        restore: (text) => backup.restore(new Blob([text])),
    };
    window.act = async (name, ...given) => (await acts[name](...given), sitting?.attempt.id);
    window.backupText = backup.backupText;
    window.told = () => {
        const {played, won} = outcomes.statistics("g");
        const rows = outcomes.historyOf("g").filter(({line}) => line.turns);
        const games = rows.map(({attempt, line, state}) => [attempt.id, line.turns, state]);
        return {played, won, games: games.sort()};
    };
}"""


@dataclass
class Model:
    """One browser: each attempt's lines, none of which continues another."""

    deals: dict = field(default_factory=dict)
    lines: set = field(default_factory=set)

    def add(self, name, deal, moves):
        self.deals[name] = deal
        lines = self.lines | {(name, moves)}
        self.lines = {
            (name, moves)
            for name, moves in lines
            if not any(n == name and m != moves and m[: len(moves)] == moves for n, m in lines)
        }

    def told(self):
        won = {self.deals[name] for name, moves in self.lines if len(moves) == WINNING}
        played = {self.deals[name] for name, _ in self.lines}
        return len(played), len(won), sorted([name, ",".join(moves)] for name, moves in self.lines)


class Tab:
    def __init__(self, context, server, model):
        self.page, self.model, self.server = context.new_page(), model, server
        self.load()

    def load(self):
        self.page.goto(f"{self.server}/healthz")
        self.page.evaluate(_TAB)

    def act(self, *given):
        return self.page.evaluate("(given) => act(...given)", list(given))

    def told(self):
        told = self.page.evaluate("told()")
        return told["played"], told["won"], [game[:2] for game in told["games"]]

    def states(self):
        return {
            (name, turns): state for name, turns, state in self.page.evaluate("told()")["games"]
        }

    def take_a_game(self, chooser):
        open_games = [game for game, state in self.states().items() if state == "open"]
        if open_games and chooser.random() < 0.7:
            name, turns = chooser.choice(open_games)
            self.act("resume", name, turns)
            return name, self.model.deals[name], tuple(turns.split(","))
        deal = chooser.choice(DEALS)
        return self.act("begin", deal), deal, ()

    def play(self, chooser):
        """A move, perhaps after undoing some, and perhaps leaving the game afterwards."""
        name, deal, moves = self.take_a_game(chooser)
        kept = chooser.choice([len(moves)] * 2 + [*range(len(moves))])
        if kept < len(moves):
            self.act("undo", kept)
        line = (*moves[:kept], chooser.choice("ab"))
        self.act("play", line, len(line) == WINNING)
        self.model.lines.discard((name, moves))
        self.model.add(name, deal, line)
        leaving = chooser.choice(["giveUp", "restart", *[None] * 5])
        if leaving and len(line) < WINNING and (name, line) in self.model.lines:
            self.act(leaving)
            assert self.states()[name, ",".join(line)] in ("given up", "restarted")

    def catch_up(self):
        self.page.wait_for_function(
            "(games) => String(told().games.map((g) => g.slice(0, 2))) === String(games)",
            arg=self.model.told()[2],
            polling=10,
        )
        assert self.told() == self.model.told()


@pytest.mark.parametrize("seed", range(3))
def test_nothing_is_lost_or_miscounted_in_any_order(browser, server, seed):
    chooser, contexts = random.Random(seed), [browser.new_context() for _ in range(2)]
    models = [Model() for _ in contexts]
    tabs = [
        Tab(context, server, model)
        for context, model in zip(contexts, models, strict=True)
        for _ in range(2)
    ]
    backups = []
    for _ in range(70):
        tab, deed = chooser.choice(tabs), chooser.random()
        if deed < 0.6:
            tab.play(chooser)
        elif deed < 0.72:
            backups.append(
                (
                    tab.page.evaluate("backupText()"),
                    set(tab.model.lines),
                    dict(tab.model.deals),
                    tab.model,
                )
            )
        elif deed < 0.86 and backups:
            text, lines, deals, source = chooser.choice(backups)
            before = tab.states()
            tab.act("restore", text)
            for name, moves in lines:
                tab.model.add(name, deals[name], moves)
            if source is tab.model:  # A browser's own past never reopens what it has left.
                assert all(before.get(game, state) == state for game, state in tab.states().items())
        elif deed < 0.94:
            tab.act("shelve")
        else:
            tab.load()
        for each in tabs:
            each.catch_up()

    texts = [tab.page.evaluate("backupText()") for tab in tabs] + [text for text, *_ in backups]
    for tab in (tabs[0], tabs[2]):
        for text in chooser.sample(texts * 2, 2 * len(texts)):
            tab.act("restore", text)
        tab.load()
    assert tabs[0].page.evaluate("told()") == tabs[2].page.evaluate("told()")
    for context in contexts:
        context.close()

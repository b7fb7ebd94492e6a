/**
 * The name of a family of games.
 * @typedef {"cross" | "aces"} Family
 */

/**
 * The rules of a game that house rules can change.
 * @typedef {object} HouseRules
 * @property {number} passes How many times the stock may be gone through.
 * @property {boolean} wrap A king may go on an ace in the cross.
 * @property {"any" | "waste"} spaces Where the card that fills a space in the cross may come from.
 * @property {boolean} runs Several cards may move together from the top of a pile.
 */

/**
 * All that the page knows of a game, but for its `HouseRules`.
 * @typedef {object} GameFacts
 * @property {string} name As records write it, with any house rules.
 * @property {string} standard The name of the game that its house rules change, or its own name.
 * @property {string} title
 * @property {string} heading The title as it stands over the table.
 * @property {Family} family
 * @property {number} decks
 * @property {number} piles
 * @property {number | null} par The passes within which the fair player wins nine deals in ten.
 * @property {string[]} aliases
 * @property {string[]} grades Those that its known deals are sorted into, the easiest first.
 * @property {string} blurb A line for its tile on the home page.
 * @property {number} hardness From 1 to 5.
 * @property {string[]} cards Those shown on its tile.
 * @property {{game: string, label: string, isOn: boolean} | null} twin The game that the heading's
 *   switch leads to.
 */

/** @typedef {GameFacts & HouseRules} GameInfo */

/**
 * What the page knows from the start, and a game's record.
 *
 * @typedef {{games: GameInfo[], limits: {moves: number, bytes: number},
 *   deals: Record<string, {gaps: number[], letters: string}>, first_day: string,
 *   daily_cycle: number, last_casual_deal: number, practice: Record<string, string>,
 *   todays: string, site: {name: string}, titles: Record<string, string>,
 *   languages: Record<string, string>, words: Record<string, string>}} Catalogue
 *   `deals/catalogue.py` explains the deals, and `deals/todays.py` the deal of the day.
 *   `practice` has the address of the practice positions, for each game that has a course.
 *   `languages` has the name of each language that is offered, and `words` the address of the file
 *   with the page's text in it.
 *   On a static site, `deals` has at first only the games that the page is about.
 * @typedef {{game: string, deal?: string, cards?: string[], moves: string[]}} GameRecord
 */

/**
 * What the engine answers.
 *
 * @typedef {"winnable" | "unwinnable" | "unknown"} Verdict
 * @typedef {{moves: string[], sure: boolean, source: "solver" | "fair" | "rule-of-thumb",
 *   verdict: Verdict, chance: number | null, busy?: boolean}} Hint
 * @typedef {{verdict: Verdict, moves: string[]}} Outlook
 * @typedef {{last_winnable: number | null, proven: boolean, won: boolean, mistake: string | null,
 *   line: string[], summary: string,
 *   fair_play: {won: boolean, passes: number, home: number, words: string} | null}} Review
 * @typedef {"win" | "under-par"} Aim What a chance is the chance of.
 * @typedef {{why: string, why_cards: string[], why_piles: string[]}} Why
 *   Why another table is better than the player's, or "", with the cards that it names and their
 *   piles.
 * @typedef {Why & {start: number, end: number, aim: Aim, chance: number, under_par: number | null,
 *   best: number, played: number, is_exact: boolean, verdict: Verdict, cost: number,
 *   luck: number, gain: number, cards: number, passes: number, mistake: boolean, paid_off: boolean,
 *   better: string[], reason: string, fix: Fix | null}} Turn
 * @typedef {Why & {kept: number, gestures: string[][], moves: string[], chance: number,
 *   gain: number}} Fix
 * @typedef {{turns: Turn[], key_turns: number[], lessons: number[], best_turn: number | null,
 *   unluckiest: number | null, par: number | null, is_scored: boolean, score: number, lost: number,
 *   habits: Record<string, number>, score_in_words: string, luck_in_words: string,
 *   risk_in_words: string, habit_in_words: string}} Judgement
 * @typedef {{aim: Aim, best: number, chance: number, is_exact: boolean} |
 *   {verdict: Verdict}} Weight
 * @typedef {Why & {right: boolean}} Mark
 * @typedef {{record: GameRecord, is_dealt: boolean, places: string[], left: string[],
 *   dropped: string[]}} Entry
 * @typedef {{deal: string, moves: string, idea: string, answer: string, trap: string}} Problem
 * @typedef {{answer: string[], trap: string[]}} Task Two turns, each ending with its draw.
 */

/**
 * What hints are made with. `service/hint_files.py` describes it.
 *
 * @typedef {"solve" | "plan"} KernelEntry
 * @typedef {import("./hints/kernels.js").Layout} Layout
 * @typedef {{layout: Layout, assets: Record<string, import("./engine/download.js").Asset>,
 *   networks: Record<string, Record<KernelEntry, string>>}} KernelFiles
 * @typedef {KernelFiles & {root: URL, script: string, cacheName?: string}} HintFiles
 *   `script` is the worker's. It and the assets are beneath `root`.
 */

/**
 * A table as it is seen.
 *
 * @typedef {{id: string, role: "waste" | "pile" | "foundation", name: string}} Place
 * @typedef {{family: Family, places: Place[], climb: string[], runs: boolean, manoeuvres: boolean,
 *   anyFoundation: boolean, passes: number, par: number | null, size: number}} Setting
 *   `climb` is the ranks in the order in which a foundation takes them.
 * @typedef {{stock: number, draw: "deal" | "redeal" | "spent", pass: number,
 *   home: number, won: boolean}} Status
 * @typedef {import("./rules/play/steps.js").Step} Step
 * @typedef {{cards: string[], wants: string | null, finished: boolean}} Pile
 * @typedef {{piles: Record<string, Pile>, status: Status}} Table
 * @typedef {{source: string, count: number}} Grip So many cards from the top of a pile.
 * @typedef {{x: number, y: number}} Point
 * @typedef {Point & {width: number, height: number}} Box
 */

/**
 * What an entry in the browser's history knows besides its address.
 * @typedef {object} Visit
 * @property {string} [save] The attempt to open.
 * @property {string} [line] A journal that the line to open came from.
 * @property {boolean} [past] Open it even if it was left for good.
 * @property {"replay" | "review"} [show] What to begin with.
 * @property {string} [twin] The attempt at this deal that the switch of rules came from.
 * @property {string} [day] The date whose daily deal this is.
 * @property {boolean} [fresh] It is a new deal, for which another was just left.
 * @property {boolean} [real] The cards are on a real table, and are entered as they come up.
 * @property {boolean} [draws] Begin with a draw, whose cards have just been entered.
 * @property {Exercise} [exercise] The address is an exercise, and nothing of it is kept.
 * @property {keyof Commands} [resume] The command to run again after a reload into a new build.
 * @property {boolean} [sawAnswer] The answer to the exercise has been shown.
 */

/**
 * A lesson or a practice position of a game's course.
 * @typedef {{kind: "lesson", game: string, index: number} |
 *   {kind: "practice", game: string, index: number, problem: Problem}} Exercise
 */

/**
 * All that a button or a key can ask of the game screen.
 * @typedef {Record<"deal" | "undo" | "redo" | "finish" | "sweep" | "restart" | "newDeal" | "hint" |
 *   "playHint" | "playTurn" | "learn" | "review" | "watch" | "tell" | "menu" | "deals" | "daily" |
 *   "help" | "share" | "statistics" | "replay" | "settings" | "unseen", () => unknown>} Commands
 */

export {};

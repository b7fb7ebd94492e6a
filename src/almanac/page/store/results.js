/**
 * The outcome of each deal played. There is one result to a deal, and news of it is merged in, so
 * no restart, replay, second tab or repeated import can count anything twice.
 */

/** @import {Result, Save} from "./formats.js" */

import { keep, load, loadAll, remove } from "./entries.js";
import { dealKey } from "./formats.js";
import { movesOf } from "./saves.js";

/** Note that a game is being played, with what help, and whether it is won. @param {Save} save */
export function noteProgress(save) {
  if (!save.won) return note(save, {});
  const moves = movesOf(save.turns.slice(0, save.played)).length;
  const win = { at: Date.now(), elapsed: save.elapsed, moves };
  note(save, { win, days: save.day ? [save.day] : [] });
}

/**
 * Leave a game for good. It is a loss if it was begun and has never been won.
 * @param {Save} save
 */
export function giveUp(save) {
  if ((save.turns.length || save.undid) && !save.won) note(save, { lostAt: Date.now() });
  remove("save", save.id);
}

/** @param {Result} news */
export function mergeResult(news) {
  const known = load("result", dealKey(news));
  keep("result", dealKey(news), known ? merged(known, news) : news);
}

/** The latest first. @param {string} game */
export function resultsOf(game) {
  return loadAll("result", `${game}:`).sort((a, b) => b.playedAt - a.playedAt);
}

/** @param {Save} save @param {Partial<Result>} news */
function note({ game, deal, cards, undid, hinted, counts }, news) {
  if (!counts) return;
  mergeResult({ game, deal, cards, playedAt: Date.now(), undid, hinted, days: [], ...news });
}

/**
 * The first win settles a deal: nothing after it changes its time or its marks.
 * @param {Result} known
 * @param {Result} news
 * @returns {Result}
 */
function merged(known, news) {
  const isSettled = known.win && known.win.at <= (news.win?.at ?? Infinity);
  const win = isSettled ? known.win : news.win;
  const lostAt = Math.min(known.lostAt ?? Infinity, news.lostAt ?? Infinity);
  return {
    ...known,
    playedAt: Math.max(known.playedAt, news.playedAt),
    lostAt: lostAt < (win?.at ?? Infinity) ? lostAt : undefined,
    win,
    undid: known.undid || (!isSettled && news.undid),
    hinted: known.hinted || (!isSettled && news.hinted),
    days: [...new Set([...known.days, ...news.days])].sort(),
  };
}

/** From an address to a game: the save that it means, or else a new one. */

/** @import {Save} from "../store/formats.js" */
/** @import {GameInfo, GameRecord, Visit} from "../types.js" */

import { catalogue } from "../api/catalogue.js";
import { Refused } from "../api/connection.js";
import { getDeal, importRecord } from "../api/engine.js";
import { counted } from "../lib/words.js";
import { setAside } from "../store/entries.js";
import { dealKey, isDealNumber } from "../store/formats.js";
import { isUnderWay, movesOf, newSave, savesOf, tidySaves } from "../store/saves.js";
import { settings } from "../store/settings.js";
import { Game } from "./game.js";

const BAD_RECORD = [400, 422];

/**
 * Nothing is written until the engine has replayed the whole record, so a bad link changes nothing.
 * @param {GameInfo} info
 * @param {GameRecord} address
 * @param {Visit} visit
 * @param {AbortSignal} closed
 * @returns {Promise<Game>}
 */
export async function openGame(info, address, visit, closed) {
  const wanted = await checked(address);
  const saved = visit.fresh ? undefined : findSave(wanted, visit);
  try {
    const game = await Game.open(saved ?? (await freshSave(info, wanted)), closed);
    game.save.day = visit.day ?? game.save.day;
    game.keep();
    tidySaves(game.save);
    return game;
  } catch (error) {
    if (!(saved && error instanceof Refused && BAD_RECORD.includes(error.status))) throw error;
    setAside("save", saved.id);
    return openGame(info, address, { ...visit, fresh: true }, closed);
  }
}

/**
 * A deal of the kind that the player prefers, if this game has that kind.
 * @param {GameInfo} info
 */
export const chooseDeal = async (info) => (await getDeal(info.name, dealKind(info))).deal;

/** @param {GameInfo} info */
export function dealKind({ grades }) {
  const kind = settings.dealKind;
  return kind === "any" || grades.includes(kind) ? kind : "winnable";
}

/**
 * Refuse what is past the limits, and have a deal such as `1,000` or `#617` spelled plainly.
 * @param {GameRecord} address
 * @returns {Promise<GameRecord>}
 */
async function checked(address) {
  const { game, deal, cards, moves } = address;
  const { limits } = catalogue;
  if (moves.length > limits.moves || location.href.length > limits.bytes) {
    throw new Refused(`it is too long: a game may have ${counted(limits.moves, "move")}`, 413);
  }
  if (!cards && (deal === undefined || isDealNumber(deal))) return address;
  const read = await importRecord(game, deal ?? cards?.join(" ") ?? "");
  return { game, deal: read.deal ?? undefined, cards: read.cards ?? undefined, moves };
}

/**
 * The bare address of a deal means the player's own game of it, never one that was shared.
 * @param {GameRecord} wanted
 * @param {Visit} visit
 */
function findSave(wanted, visit) {
  const saves = savesOf(wanted.game);
  const isNamed = Boolean(wanted.deal ?? wanted.cards);
  const fitting = saves.filter((save) => !isNamed || dealKey(save) === dealKey(wanted));
  if (wanted.moves.length) {
    const moves = wanted.moves.join();
    return fitting.find((save) => movesOf(save.turns.slice(0, save.played)).join() === moves);
  }
  const own = fitting.filter((save) => save.counts || !isNamed);
  return (
    fitting.find((save) => save.id === visit.save) ??
    own.find(isUnderWay) ??
    own.find((save) => !save.won)
  );
}

/** @param {GameInfo} info @param {GameRecord} wanted @returns {Promise<Save>} */
async function freshSave(info, { game, deal, cards, moves }) {
  const save = newSave({
    game,
    cards,
    deal: cards ? undefined : (deal ?? (await chooseDeal(info))),
  });
  return { ...save, turns: moves, counts: moves.length === 0 };
}

/** The part of the statistics that shows whether the player is improving. */

/** @import {GameInfo} from "../types.js" */

import { ideaNames } from "../guide/courses.js";
import { nearestCourse } from "../guide/taught.js";
import { h, svg } from "../lib/dom.js";
import { t, tn } from "../lib/language.js";
import { paragraph, percent } from "../lib/words.js";
import { catalogue } from "../rules/catalogue.js";
import { StatusLine } from "../shell/dialog.js";
import { button } from "../shell/widgets.js";
import { practise } from "../stage/exercises.js";
import {
  habitCostsOf,
  habitsByCost,
  MOST_POINTS,
  outdatedScores,
  pointsLostIn,
  scoresOf,
} from "../store/scores.js";

const MOST_CHARTED = 60;
const FEWEST_SLOTS = 20;
/** How many games count as recent. */
const RECENT = 10;
/** A habit that has cost less than one point is not worth naming. */
const LEAST_COST = 0.01;

/**
 * Return the elements that show a game's scores, its points lost and the costliest habit.
 * @param {GameInfo} info
 */
export const progressSections = (info) => [
  ...scoreSection(info),
  ...pointsLostSection(info),
  ...habitSection(info),
];

/** @param {number[]} values */
const sum = (values) => values.reduce((total, value) => total + value, 0);

/** @param {number[]} values */
const roundedMean = (values) => Math.round(sum(values) / values.length);

/**
 * Return a paragraph in small print with these sentences.
 * @param {(string | false)[]} sentences
 */
const note = (...sentences) => h("p", { class: "note" }, paragraph(...sentences));

/**
 * Return an SVG chart with a bar for each value from 0 to 100.
 * @param {number[]} values
 * @param {string} kind
 * @param {string} label
 */
function barChart(values, kind, label) {
  const attributes = {
    class: `bars ${kind}`,
    viewBox: `0 0 ${Math.max(FEWEST_SLOTS, values.length)} 102`,
    preserveAspectRatio: "none",
    role: "img",
    "aria-label": label,
  };
  const bars = values.map((value, index) =>
    svg("rect", { x: index + 0.1, y: 100 - value, width: 0.8, height: value + 2 }),
  );
  return svg("svg", attributes, ...bars);
}

/**
 * Return the heading, chart and note of a game's scores, or nothing if it has none.
 * @param {GameInfo} info
 */
function scoreSection({ name }) {
  const all = scoresOf(name).slice(-MOST_CHARTED);
  const recent = all.slice(-RECENT);
  const outdated = outdatedScores(name);
  if (!all.length && !outdated) return [];
  return [
    h("h3", {}, t("Score over time")),
    all.length > 0 &&
      barChart(all, "scores", t("Scores, oldest first: {scores}", { scores: all.join(", ") })),
    note(
      all.length > 0 &&
        tn(
          "{score} of 100, over {count} recent game.",
          "{score} of 100, over {count} recent games.",
          recent.length,
          { score: roundedMean(recent) },
        ),
      t(
        "A game is scored when it ends, or when you review one that you left. Luck plays no part in it.",
      ),
      t("If you lose, undo and then win, the lower score stands."),
      outdated > 0 &&
        tn(
          "{count} game was scored by an earlier method, and is left out until you review it again.",
          "{count} games were scored by an earlier method, and are left out until you review them again.",
          outdated,
        ),
    ),
  ];
}

/**
 * Return the heading, chart and note of the points lost per game, or nothing if none was scored.
 * @param {GameInfo} info
 */
function pointsLostSection({ name, par }) {
  const all = pointsLostIn(name).slice(-MOST_CHARTED);
  if (!all.length) return [];
  const recent = all.slice(-RECENT);
  const before = all.slice(-2 * RECENT, -RECENT);
  const label = t("Points lost, oldest first: {points}", { points: all.join(", ") });
  return [
    h("h3", {}, t("Points lost per game")),
    barChart(all, "losses", label),
    note(
      tn(
        "In your last game you lost {points}.",
        "In your last {count} games you lost {points} on average.",
        recent.length,
        { points: pointCount(roundedMean(recent)) },
      ),
      before.length > 0 &&
        tn(
          "In the game before those you lost {points}.",
          "In the {count} games before those you lost {points} on average.",
          before.length,
          { points: pointCount(roundedMean(before)) },
        ),
      t("A point is one chance in a hundred that your play gave away, so fewer is better."),
      par !== null && t("A needless pass counts as 33."),
      all.includes(MOST_POINTS) && t("No game counts for more than 100."),
    ),
  ];
}

/**
 * Return a number of points in words.
 * @param {number} count
 */
const pointCount = (count) => tn("{count} point", "{count} points", count);

/**
 * Return the elements that name the habit which cost most in recent games, and offer its practice.
 * Return nothing if no habit cost a point.
 * @param {GameInfo} info
 */
function habitSection(info) {
  const games = habitCostsOf(info.name).slice(-RECENT);
  const habits = habitsByCost(games);
  const worst = habits.find(({ idea }) => Object.hasOwn(ideaNames(), idea));
  if (!worst || worst.cost < LEAST_COST) return [];
  const words = tn(
    "In your last game, “{idea}” cost you most: {share} of what your habits lost.",
    "In your last {count} games, “{idea}” cost you most: {share} of what your habits lost.",
    games.length,
    {
      idea: ideaNames()[worst.idea],
      share: percent(worst.cost / sum(habits.map(({ cost }) => cost))),
    },
  );
  const course = nearestCourse(info)?.name ?? "";
  const status = new StatusLine();
  const begin = () => status.run(() => practise(course, worst.idea));
  return [
    h("h3", {}, t("Your costliest habit")),
    h(
      "p",
      { class: "costliest" },
      h("span", {}, words),
      course in catalogue.practice && button(t("Practise"), begin, "small"),
    ),
    status.element,
  ];
}

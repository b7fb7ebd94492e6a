/** Sharing work between frames, so that no one task holds up the next tap. */

/**
 * Run the jobs in order, `perFrame` of them after each of the coming frames.
 * @param {(() => unknown)[]} jobs
 * @param {number} perFrame
 */
export function overFrames(jobs, perFrame) {
  if (!jobs.length) return;
  // The timer keeps the first jobs out of the frame that the tap itself needs.
  requestAnimationFrame(() =>
    setTimeout(() => {
      for (const job of jobs.slice(0, perFrame)) job();
      overFrames(jobs.slice(perFrame), perFrame);
    }),
  );
}

/** Sharing work between frames, so that no one task holds up the next tap. */

/**
 * Do so many of these jobs in each coming frame.
 * @param {(() => unknown)[]} jobs
 * @param {number} each
 */
export function overFrames(jobs, each) {
  if (!jobs.length) return;
  // From a timer, so that the first share is not part of the frame that the tap itself needs.
  requestAnimationFrame(() =>
    setTimeout(() => {
      for (const job of jobs.slice(0, each)) job();
      overFrames(jobs.slice(each), each);
    }),
  );
}

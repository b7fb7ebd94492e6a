/** Yielding to the event loop in the middle of long work. */

/**
 * Resolve in a later task, so that a worker can handle the messages that are waiting. This uses a
 * message channel, because browsers slow the timers of a hidden tab.
 * @returns {Promise<void>}
 */
export function yieldToEventLoop() {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
  });
}

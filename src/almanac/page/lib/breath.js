/** Let a worker hear the messages that are waiting. A timer would be slowed in a hidden tab. */
export function breath() {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
  });
}

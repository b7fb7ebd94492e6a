/** Code that retries or waits without end would hang a test that it ought to fail. This ends it. */

import { setTimeout } from "node:timers";

const PATIENCE_MS = 60_000;

setTimeout(() => {
  console.error("a test is waiting for something that never comes");
  process.exit(1);
}, PATIENCE_MS).unref();

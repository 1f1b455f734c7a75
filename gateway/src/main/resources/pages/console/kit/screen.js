import { h, update } from './dom.js';

/** What one screen keeps fresh, until the operator leaves it. */
export class Screen {
  trouble = h('p.banner.warn', { role: 'alert' });
  #left = new AbortController();
  #failures = new Map();
  #wakers = new Set();

  /** Runs `load` now and then at an interval, never twice at once. Gives a function that runs it again without delay. */
  every(seconds, load) {
    let resolve;
    const wake = () => resolve();
    this.#wakers.add(wake);
    (async () => {
      while (!this.#left.signal.aborted) {
        const woken = new Promise(done => { resolve = done; });
        await load().then(() => this.#failures.delete(load), failure => this.#failures.set(load, failure.message));
        const [message] = this.#failures.values();
        update(this.trouble, message && `This screen is out of date, and will catch up by itself. ${message}`);
        const timer = setTimeout(wake, seconds * 1000);
        await woken;
        clearTimeout(timer);
      }
    })();
    return wake;
  }

  /** Waits for a request, then shows its effect. */
  async change(request) {
    await request;
    this.#wakers.forEach(wake => wake());
  }

  onLeave(cleanUp) {
    if (this.#left.signal.aborted) cleanUp();
    else this.#left.signal.addEventListener('abort', cleanUp);
  }

  leave() {
    this.#left.abort();
  }
}

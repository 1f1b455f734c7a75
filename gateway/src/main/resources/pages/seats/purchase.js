import { nameInWords } from './basket.js';
import { Refusal } from './buyer.js';
import { Choice, mostSeats } from './choice.js';
import * as holds from './holds.js';
import { goToRoom, hasPass, keepPass, waitAgain } from './room.js';
import { now } from './shared/requests.js';
import { saleState } from './shared/sale.js';
import { words } from './words.js';

/** The shop may cancel, move or confirm a hold, which the map cannot tell from another buyer's. */
const HOLD_REREAD_MILLIS = 15_000;

export const isOver = show => ['closed', 'called_off'].includes(saleState(show, now()));

/** What the buyer has and does. Its requests take turns, so that none acts on what another is changing. */
export class Purchase {
  choice = new Choice();
  /** Held or confirmed. */
  booking = null;
  /** For the buyer: {text}, and for a link {action, url, onclick}. */
  message = null;
  /** Set when the page has been out of sight, since the booking may have been paid for or given back. */
  isStale = true;
  hall;
  #turn = Promise.resolve();
  #isActing = false;
  #hasArrived = false;
  #receivedAt = 0;
  #onChange;

  constructor(onChange) {
    this.#onChange = onChange;
  }

  get isBusy() {
    return this.#isActing || Boolean(holds.unanswered());
  }

  /** Picks a seat, or drops one that is picked. */
  toggle(name) {
    const { names } = this.choice;
    if (this.isBusy || isOver(this.hall.show)) return;
    if (!this.message?.action) this.message = null;
    if (this.booking) this.message = { text: words.hasBooking[this.booking.state] };
    else if (names.includes(name)) this.choice.remove(name);
    else if (names.length >= mostSeats(this.hall.show)) this.#explain(new Refusal('limit_reached'));
    else this.choice.set([...names, name]);
    this.#onChange();
  }

  hold(request) {
    return this.#act(async show => {
      // Another tab may have made a hold.
      const earlier = await holds.lastBooking(show);
      this.#receive(earlier?.state === 'held' ? earlier : await holds.hold(show, request));
    });
  }

  /** Gives a hold back and picks its seats again, or puts a paid booking aside. */
  leave() {
    return this.#act(async show => {
      const after = this.booking?.state === 'held' ? await holds.release(show, this.booking) : null;
      const isReleased = after?.state === 'cancelled';
      if (isReleased) this.choice.takeBack(after.seats.filter(name => this.hall.seat(name)));
      this.#receive(isReleased ? null : after);
    });
  }

  /** Takes each new map, with the time at which it was asked for. A step that gets no answer is tried again with the next. */
  follow(hall, askedAt) {
    const isFirst = !this.hall;
    this.hall = hall;
    if (isFirst) this.#onChange();
    return this.#inTurn(async show => {
      const attempt = holds.unanswered();
      const mayHaveEnded = this.booking && (show.cancelledAt || Date.parse(this.booking.expiresAt) <= now());
      const mayHaveChanged = this.booking?.state === 'held' && askedAt - this.#receivedAt > HOLD_REREAD_MILLIS;
      if (attempt) this.#receive(await holds.repeat(show, attempt));
      else if (this.isStale || mayHaveEnded || mayHaveChanged) await this.#catchUp(show);
      if (isOver(show)) this.choice.set([]);
      const lost = this.choice.dropTaken(hall, askedAt);
      if (lost.length > 0) this.message = { text: words.lost(lost.map(nameInWords)) };
      await keepPass(show);
    }, () => holds.unanswered() && 'unanswered');
  }

  async #catchUp(show) {
    this.#receive(await holds.lastBooking(show));
    if (!this.#hasArrived && show.room && !isOver(show) && !await hasPass(show) && !this.booking) goToRoom(show);
    this.#hasArrived = true;
    this.isStale = false;
  }

  #receive(booking) {
    const isLive = ['held', 'confirmed'].includes(booking?.state);
    if (booking || this.message?.action) this.message = booking && !isLive ? { text: words.ended[booking.state] } : null;
    if (isLive) this.choice.set([]);
    else holds.forget();
    this.booking = isLive ? booking : null;
    this.#receivedAt = Date.now();
  }

  /** Does nothing while the last action is under way, so that a double tap acts once. */
  async #act(step) {
    if (this.isBusy) return;
    this.#isActing = true;
    this.message = null;
    this.#onChange();
    await this.#inTurn(step, () => (holds.unanswered() ? 'unanswered' : 'failed'));
    this.#isActing = false;
    this.#onChange();
  }

  #inTurn(step, whenUnreachable) {
    this.#turn = this.#turn
      .then(() => step(this.hall.show))
      .catch(failure => this.#explain(failure instanceof Refusal ? failure : { name: whenUnreachable() }))
      .then(this.#onChange);
    return this.#turn;
  }

  #explain({ name, url }) {
    if (!name) return;
    const { show } = this.hall;
    const rejoin = event => {
      event.preventDefault();
      this.#act(waitAgain);
    };
    const link = { signIn: { action: words.signIn, url }, passUsed: { action: words.waitAgain, onclick: rejoin } }[name];
    const text = name === 'limit_reached' ? words.limit(show.maxSeatsPerUser) : words.refusals[name] ?? words.refusals.failed;
    this.message = { text, ...link };
    // Asking again every two seconds would not change the shop's answer.
    if (['signIn', 'notSetUp'].includes(name)) this.isStale = false;
  }
}

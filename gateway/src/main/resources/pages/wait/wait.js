import { destination, roomId } from './address.js';
import { Ending, now, readPlace, readRoom, setClock } from './line.js';
import * as view from './view.js';

const FIRST_POSITION = `onrush.first.${roomId}`;
const LEFT_AT = `onrush.left.${roomId}`;
const timer = new Worker('_/timer.js');
let room;
let roomReadAt = 0;
let rejoinedAt = 0;
let wake = () => {};

timer.onmessage = () => wake();
addEventListener('online', () => wake());
document.addEventListener('visibilitychange', () => document.hidden || wake());

/** A little less than asked, at random, so that a crowd that came together does not poll together. */
function pause(seconds) {
  timer.postMessage(seconds * (1000 - 150 * Math.random()));
  return new Promise(resolve => { wake = resolve; });
}

async function refreshRoom() {
  room = await readRoom();
  roomReadAt = Date.now();
  view.showRoom(room.name);
}

function enter() {
  const url = destination(room.returnUrl);
  view.showEnding('admitted', url);
  sessionStorage.removeItem(FIRST_POSITION);
  // A site that does not see the pass sends the visitor straight back, which must not become a loop.
  if (url && Date.now() - sessionStorage.getItem(LEFT_AT) > 3000) {
    sessionStorage.setItem(LEFT_AT, Date.now());
    location.replace(url);
  }
}

/** Shows the place, and gives the seconds until the next poll, or null when the wait is over. */
async function step() {
  if (!room) await refreshRoom();
  const place = await readPlace(room);
  switch (place?.state) {
    case 'admitted':
      enter();
      return null;
    case 'early':
      // The shop may move the opening.
      if (!room.opensAt || Date.now() - roomReadAt > 60_000) await refreshRoom();
      await setClock();
      view.showEarly(new Date(room.opensAt), now);
      break;
    case 'waiting':
      sessionStorage.setItem(FIRST_POSITION, Math.max(place.position, sessionStorage.getItem(FIRST_POSITION)));
      view.showWaiting(place, Number(sessionStorage.getItem(FIRST_POSITION)));
      break;
    case 'lost':
      rejoinedAt = Date.now();
      sessionStorage.removeItem(FIRST_POSITION);
      return 0;
    default:
      return place?.pollAfterSeconds ?? 0;
  }
  view.showNotice(Date.now() - rejoinedAt < 60_000 ? 'rejoined' : undefined);
  return place.pollAfterSeconds;
}

view.showJoining();
for (let failures = 0; ;) {
  try {
    if (!navigator.cookieEnabled) throw new Ending('cookies');
    const seconds = await step();
    if (seconds === null) break;
    failures = 0;
    await pause(seconds);
  } catch (failure) {
    if (failure instanceof Ending) {
      view.showEnding(failure.message, location.pathname + location.search);
      break;
    }
    if (++failures > 1) view.showNotice('offline');
    await pause(Math.min(failures, 8) + 0.2);
  }
}

import { destination } from './destination.js';
import { Refusal, readPlace, readRoom } from './line.js';
import { departure, firstPosition, lastRole, wantedUrl } from './memory.js';
import { pause, wake } from './pause.js';
import { askedReturn, pageId } from './shared/address.js';
import { setClock } from './shared/requests.js';
import * as view from './view.js';

// A visitor who comes back from signing in still wants the same page.
const wanted = askedReturn ?? wantedUrl.get();
wantedUrl.set(wanted);
// A site that does not see the pass sends the visitor straight back, which must not become a loop.
let triedUrl = Date.now() - departure.get()?.at < 3000 ? departure.get().url : null;
let room;
let roomVersion;
let isRoomStale = true;
let notice = {};
let idleSteps = 0;

/** Out of the line, the page still follows the room, ever more slowly. */
const idleSeconds = () => Math.min(2 ** idleSteps++, 60);

async function refreshRoom(version) {
  room = await readRoom(version);
  isRoomStale = false;
  view.showName(room.name);
  return true;
}

/** The room's latest rules are not worth missing a poll for. The next step tries again. */
const tryToRefreshRoom = version => refreshRoom(version).catch(failure => {
  if (!room) throw failure;
});

function enter({ message }) {
  const url = destination(room.returnUrl, wanted);
  view.showOutcome('admitted', { message, action: url && { name: 'enter', url } });
  if (url && url !== triedUrl) {
    triedUrl = url;
    wantedUrl.set(null);
    departure.set({ url, at: Date.now() });
    location.replace(url);
  }
}

/** Shows the place, and gives the seconds until the next step. */
async function step() {
  const hasReadRoom = isRoomStale && await tryToRefreshRoom();
  const place = await readPlace(room);
  if (!place) {
    isRoomStale = true;
    return 0;
  }
  isRoomStale ||= roomVersion !== undefined && roomVersion !== place.roomVersion;
  roomVersion = place.roomVersion;
  if (place.isNew) firstPosition.set(0);
  if (place.notice) notice = { name: place.notice, until: Date.now() + 60_000 };

  if (place.state === 'admitted') {
    if (isRoomStale || !hasReadRoom) await refreshRoom(roomVersion);
    enter(place);
    return idleSeconds();
  }
  // Whoever has to wait again was not sent back by mistake.
  triedUrl = null;
  if (isRoomStale) await tryToRefreshRoom(roomVersion);
  if (place.opensAt || place.closesAt) await setClock().catch(() => {});
  if (place.state === 'early') {
    view.showEarly(place);
  } else {
    const first = Math.max(place.position, firstPosition.get());
    firstPosition.set(first);
    view.showWaiting(place, first);
  }
  view.showNotice(Date.now() < notice.until && notice.name);
  idleSteps = 0;
  return place.pollAfterSeconds;
}

function becomeGuest() {
  lastRole.set(null);
  idleSteps = 0;
  wake();
}

function showRefusal({ name, message = room?.message, wasGuest }) {
  const needsAccount = ['signIn', 'signedOut'].includes(name)
    || (wasGuest && room?.tokenUrl && ['not_eligible', 'too_many_guests'].includes(name));
  let action = { name: 'retry', url: location.pathname + location.search };
  if (needsAccount) {
    action = room.signInUrl
      ? { name: 'signIn', url: room.signInUrl }
      : { name: 'shop', url: new URL('/', room.returnUrl ?? location.origin).href };
  } else if (['closed', 'banned', 'forbidden'].includes(name)) {
    action = null;
  }
  view.showOutcome(name, { message, action, asGuest: name === 'signedOut' && room.allowGuests ? becomeGuest : null });
}

view.showJoining();
for (let failures = 0; ;) {
  let seconds;
  try {
    if (!pageId) throw new Refusal('unknown');
    if (!navigator.cookieEnabled) throw new Refusal('cookies');
    seconds = await step();
    failures = 0;
  } catch (failure) {
    if (failure instanceof Refusal) {
      showRefusal(failure);
      if (!pageId || ['cookies', 'over'].includes(failure.name)) break;
      failures = 0;
      isRoomStale = true;
      seconds = Math.max(failure.retryAfter, idleSeconds());
    } else {
      if (++failures > 1) view.showNotice('offline');
      seconds = Math.min(failures, 8) + 0.2;
    }
  }
  await pause(seconds);
}

// The visitor's side of /v1/rooms. Whatever is thrown and is not a Refusal is a failure to reach the line.
// The ticket that restores a place travels in its cookie, so every tab sends the latest.
import { lastRole } from './memory.js';
import { pageId } from './shared/address.js';
import { now, send, setClock } from './shared/requests.js';
import { fetchToken, isExpiring, isOwnOrigin } from './shared/token.js';

/** Why the visitor is not in line, by its name in words.js. */
export class Refusal {
  constructor(name, { message, retryAfter = 0 } = {}) {
    Object.assign(this, { name, message, retryAfter, wasGuest: !token });
    token = undefined;
    rejections = 0;
  }
}

const roomPath = `/v1/rooms/${pageId}`;
const REFUSALS = ['closed', 'banned', 'not_eligible', 'forbidden', 'too_many_guests'];
let token; // Undefined until it has been asked for, and null for a guest.
let joined = false;
let rejections = 0;
let misses = 0;

/** Gives this version of the room or a later one, which the gateway shares. Without a version, no cache can answer. */
export async function readRoom(version = Math.random()) {
  const answer = await send(`${roomPath}?_=${version}`);
  if (answer.status === 404) throw new Refusal('unknown');
  if (!answer.ok) throw new Error(answer.text);
  return JSON.parse(answer.text);
}

async function identify({ tokenUrl, allowGuests, access, archived, closesAt }) {
  if (tokenUrl) {
    if (!isOwnOrigin(tokenUrl)) throw new Refusal('notSetUp');
    const jwt = await fetchToken(tokenUrl);
    if (jwt) return jwt;
  }
  const signedOut = tokenUrl && lastRole.get() === 'member';
  if (allowGuests && !signedOut) return null;

  // Nobody is asked to sign in for nothing.
  if (closesAt) await setClock();
  if (archived || Date.parse(closesAt) <= now()) throw new Refusal('closed');
  if (signedOut) throw new Refusal('signedOut');
  throw new Refusal(tokenUrl ? 'signIn' : access === 'key' ? 'forbidden' : 'notSetUp');
}

/** Joins or polls. Gives the place, with `isNew` and a `notice` if it replaces another, or null to be called again. */
export async function readPlace(room) {
  if (token === undefined || (token && await isExpiring(token))) token = await identify(room);
  const polling = joined;
  const { ok, status, headers, text } = await send(`${roomPath}/place`, {
    method: polling ? 'GET' : 'PUT',
    headers: token ? { Authorization: `Bearer ${token}` } : {},
  });
  const body = JSON.parse(text);
  const before = lastRole.get();
  if (ok) {
    joined = true;
    rejections = 0;
    if (polling) misses = 0;
    if (body.state === 'admitted' && !body.pass && !polling) return null;
    const role = token ? 'member' : 'guest';
    lastRole.set(body.pass ? 'admitted' : role);
    const isNew = status === 201;
    const replaces = isNew && before && before !== 'admitted';
    return { ...body, isNew, notice: replaces && (before === 'guest' && token ? 'signedIn' : 'rejoined') };
  }
  if (REFUSALS.includes(body.code)) {
    throw new Refusal(body.code, { message: body.message, retryAfter: Number(headers.get('Retry-After')) || 0 });
  }
  if (body.code === 'not_in_room') {
    joined = false;
    // A forgotten tab must not take one turn after another.
    if (before === 'admitted') throw new Refusal('over');
    // A guest whose cookie does not stick is a stranger at every poll, and would fill the line with ghosts.
    if (!token && ++misses > 2) throw new Refusal('cookies');
    return null;
  }
  if (status === 404) throw new Refusal('unknown');
  if (status !== 401) throw new Error(text);
  // The token has expired, or the room has stopped taking guests. A new identity gets one try.
  if (++rejections > 1) throw new Refusal(!token ? 'signIn' : before === 'member' ? 'signedOut' : 'notSetUp');
  token = undefined;
  return null;
}

// The visitor's side of /v1/rooms. Whatever is thrown and is not an Ending is worth another try.
import { roomId } from './address.js';

/** Waiting longer will not help. The message names an ending in words.js. */
export class Ending extends Error {}

const roomPath = `/v1/rooms/${roomId}`;
let clockError;
let token; // Undefined until it has been asked for, and null for a guest.
let joined = false;
let refusals = 0;

/** The server's time, since a phone's clock can be minutes off. */
export const now = () => Date.now() - (clockError ?? 0);

async function send(url, options) {
  const answer = await fetch(url, { cache: 'no-store', signal: AbortSignal.timeout(10_000), ...options });
  if (answer.status === 429 || answer.status >= 500) throw new Error(`${answer.status} from ${url}`);
  return answer;
}

export async function setClock() {
  if (clockError !== undefined) return;
  const answer = await send('_/timer.js', { method: 'HEAD' });
  const error = Date.now() - Date.parse(answer.headers.get('Date'));
  // The header has whole seconds only.
  clockError = Math.abs(error) > 2000 ? error : 0;
}

export async function readRoom() {
  const answer = await send(roomPath);
  if (!answer.ok) throw new Ending('unknown');
  return answer.json();
}

async function identify({ tokenUrl, allowGuests }) {
  if (tokenUrl) {
    if (new URL(tokenUrl, location).origin !== location.origin) throw new Ending('notSetUp');
    const answer = await send(tokenUrl, { redirect: 'manual' });
    if (answer.status === 200) {
      const body = (await answer.text()).trim();
      const jwt = body.startsWith('{') ? JSON.parse(body).token : body;
      if (/^[\w-]+\.[\w-]+\.[\w-]+$/.test(jwt)) return jwt;
    }
  }
  if (allowGuests) return null;
  throw new Ending(tokenUrl ? 'signIn' : 'notSetUp');
}

/** Joins or polls. Gives the place, `{state: 'lost'}` if the line has forgotten the visitor, or null to be called again. */
export async function readPlace(room) {
  if (token === undefined) token = await identify(room);
  const polling = joined;
  const answer = await send(`${roomPath}/place`, {
    method: polling ? 'GET' : 'PUT',
    headers: token ? { Authorization: `Bearer ${token}` } : {},
  });
  const body = await answer.json();
  if (answer.ok) {
    joined = true;
    if (polling || token) refusals = 0;
    // Only a poll collects the pass.
    return body.state === 'admitted' && !polling ? null : body;
  }
  joined = false;
  if (body.code === 'not_in_room') {
    // A guest whose cookie does not stick is a stranger at every poll, and would fill the line with ghosts.
    if (!token && ++refusals > 2) throw new Ending('cookies');
    return { state: 'lost' };
  }
  if (answer.status !== 401) throw new Ending('unknown');
  // The token has expired, or the room has stopped taking guests. A new identity that is refused as well will not get better.
  if (++refusals > 1) throw new Ending(token ? 'notSetUp' : 'signIn');
  token = undefined;
  return null;
}

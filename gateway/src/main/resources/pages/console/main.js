import { forgetKey, hasKey } from './kit/api.js';
import { empty, h, heading } from './kit/dom.js';
import { zone } from './kit/format.js';
import { Screen } from './kit/screen.js';
import { campaign } from './screens/campaign.js';
import { campaigns } from './screens/campaigns.js';
import { overview } from './screens/overview.js';
import { rankings } from './screens/rankings.js';
import { room } from './screens/room.js';
import { rooms } from './screens/rooms.js';
import { show } from './screens/show.js';
import { shows } from './screens/shows.js';
import { signIn } from './screens/sign-in.js';
import { webhook } from './screens/webhook.js';
import { webhooks } from './screens/webhooks.js';

// For each section, the screen at #/section and the one at #/section/id.
const sections = new Map([
  ['', [overview]],
  ['campaigns', [campaigns, campaign]],
  ['rooms', [rooms, room]],
  ['shows', [shows, show]],
  ['rankings', [rankings]],
  ['webhooks', [webhooks, webhook]],
]);
const main = document.querySelector('main');
let current;

const nowhere = () => [heading('Not found'), empty('No screen has this address', 'Choose a section from the menu.')];

async function route() {
  current?.leave();
  const screen = current = new Screen();
  const [, section = '', id] = location.hash.split('/');
  const render = hasKey() ? sections.get(section)?.[id ? 1 : 0] ?? nowhere : signIn;

  document.querySelectorAll('dialog').forEach(dialog => dialog.close());
  document.getElementById('sidebar').hidden = !hasKey();
  for (const link of document.querySelectorAll('nav a')) {
    link.ariaCurrent = link.hash === `#/${section}` ? 'page' : null;
  }
  main.replaceChildren(h('p.empty', 'Loading…'));

  let parts;
  try {
    parts = await render(screen, encodeURIComponent(id));
  } catch (failure) {
    parts = [
      heading(failure.status === 404 ? 'Not found' : 'This screen cannot be loaded'),
      h('p.banner.bad', { role: 'alert' }, failure.message),
      h('div', h('button', { onclick: route }, 'Try again')),
    ];
  }
  if (screen !== current) return;
  main.replaceChildren(screen.trouble, ...parts);
  document.title = [...new Set([main.querySelector('h1').textContent, 'Onrush'])].join(' · ');
  (main.querySelector('[autofocus]') ?? main).focus({ preventScroll: true });
}

document.getElementById('zone').textContent = `Times are in ${zone}`;
document.getElementById('sign-out').onclick = forgetKey;
addEventListener('hashchange', route);
addEventListener('keychange', route);
route();

import { amend, get, send } from '../kit/api.js';
import { badge, button, card, empty, facts, h, heading, toast, update } from '../kit/dom.js';
import { ask, edit } from '../kit/form.js';
import { count, time } from '../kit/format.js';
import { pagedTable } from '../kit/table.js';
import { shortType, targetFields, webhookState } from './webhooks.js';

const outcome = ({ status, error, millis }) => `${status ?? error} in ${count(millis)} ms`;

function attempts({ attempts: all, nextAttemptAt }) {
  if (all.length === 0) return h('small', 'Not tried yet');
  return h('details', h('summary', outcome(all.at(-1)), all.length > 1 && `, attempt ${all.length}`),
    all.map(attempt => h('small', time(attempt.at), `: ${outcome(attempt)}`)),
    nextAttemptAt && h('small', time(nextAttemptAt), ': the next attempt'));
}

function deliveries(screen, path) {
  const resend = async ({ id }) => {
    await screen.change(send('POST', `${path}/deliveries/${id}/resend`));
    toast('It is being sent again.');
  };
  const rows = pagedTable(screen, `${path}/deliveries`, [
    ['Event', each => [shortType(each.type), attempts(each)], 'text'],
    ['State', each => badge(each.state)],
    ['Message id', each => h('code', each.messageId), 'extra'],
    ['Queued', each => time(each.queuedAt), 'extra'],
    ['', each => button('Resend', () => resend(each)), 'actions'],
  ], empty('No deliveries to show', 'One appears for each event that this webhook asks for.'));
  const state = h('select', { ariaLabel: 'State', onchange: () => rows.filter({ state: state.value }) },
    ['', 'Pending', 'Delivered', 'Failed'].map(label => h('option', { value: label.toLowerCase() }, label || 'All')));
  return card('Deliveries', rows, state);
}

export async function webhook(screen, id) {
  const path = `/webhooks/${id}`;
  const [status, target] = [h('span'), h('dl.facts')];
  const enable = button('Enable', () => screen.change(amend(path, {})), 'primary');
  const notice = h('p.banner.warn');
  let revealed = false;

  function show(now) {
    enable.hidden = !now.disabled;
    update(status, webhookState(now));
    update(notice, now.disabled && 'The endpoint answered 410 Gone, so nothing is sent until you enable it again.');
    update(target, facts({
      URL: now.url,
      Events: now.types.map(shortType).join(', '),
      Secret: h('code', revealed ? now.secret : 'whsec_••••••••••••'),
    }));
  }

  show(await get(path));
  const reload = screen.every(3, () => get(path).then(show));

  const reveal = button('Show secret', () => {
    revealed = !revealed;
    update(reveal, revealed ? 'Hide secret' : 'Show secret');
    reload();
  });
  const remove = () => ask('Delete this webhook?', {
    about: 'Its secret and its pending deliveries go with it.',
    action: 'Delete',
    kind: 'danger',
    submit: () => send('DELETE', path).then(() => { location.hash = '/webhooks'; }),
  });

  return [
    heading(id, {
      status,
      about: 'Webhook',
      actions: [enable, button('Edit', () => edit(screen, 'Edit webhook', path, targetFields())), button('Delete', remove, 'danger')],
    }),
    notice,
    card('Endpoint', target, reveal),
    deliveries(screen, path),
  ];
}

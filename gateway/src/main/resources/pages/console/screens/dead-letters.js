import { get, send } from '../kit/api.js';
import { button, card, empty, h, toast, update } from '../kit/dom.js';
import { ask } from '../kit/form.js';
import { time } from '../kit/format.js';
import { table } from '../kit/table.js';

const SHOWN = 20;

/** The oldest dead letters of each service. `load(statuses)` fetches those that the statuses count. */
export function deadLetters(screen) {
  const path = ({ service, id }) => `/dead-letters/${service}/${id}`;
  const replay = async letter => {
    await screen.change(send('POST', `${path(letter)}/replay`));
    toast('The consumer took the record.');
  };
  const discard = letter => ask('Discard this record?', {
    about: 'It leaves the list, and its consumer will not see it again.',
    action: 'Discard',
    kind: 'danger',
    submit: () => screen.change(send('DELETE', path(letter))),
  });

  const rows = table([
    ['Reason', letter => [
      letter.reason,
      h('details', h('summary', `${letter.topic}, partition ${letter.partition}, offset ${letter.offset}`), h('pre', letter.preview)),
    ], 'text'],
    ['Consumer', letter => letter.consumer, 'extra'],
    ['Failed', letter => time(letter.failedAt), 'extra'],
    ['', letter => [button('Replay', () => replay(letter)), button('Discard', () => discard(letter), 'danger')], 'actions'],
  ], empty('No dead letters', 'A record that a consumer cannot process waits here, for you to replay or discard.'));
  const note = h('small');

  async function load(statuses) {
    const servicesWhere = test => statuses.filter(status => test(status.deadLetters)).map(status => status.service);
    const services = servicesWhere(letters => letters > 0);
    const silent = servicesWhere(letters => letters === undefined);
    const pages = await Promise.all(services.map(service => get(`/dead-letters/${service}?limit=${SHOWN}`)));
    rows.show(pages.flatMap((page, n) => page.data.map(letter => ({ ...letter, service: services[n] }))));
    update(note,
      pages.some(page => page.nextCursor) && `The oldest ${SHOWN} of each service. `,
      silent.length > 0 && `Unknown for ${silent.join(', ')}.`);
  }

  return Object.assign(card('Dead letters', rows, note), { load });
}

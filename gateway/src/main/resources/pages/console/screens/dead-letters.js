import { get, send } from '../kit/api.js';
import { button, card, empty, h, toast } from '../kit/dom.js';
import { ask } from '../kit/form.js';
import { time } from '../kit/format.js';
import { table } from '../kit/table.js';

const SHOWN = 20;

/** The oldest dead letters of some services. `load(services)` fetches them. */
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
  const more = h('small', { hidden: true }, `The oldest ${SHOWN} of each service`);

  async function load(services) {
    const pages = await Promise.all(services.map(service => get(`/dead-letters/${service}?limit=${SHOWN}`)));
    rows.show(pages.flatMap((page, n) => page.data.map(letter => ({ ...letter, service: services[n] }))));
    more.hidden = !pages.some(page => page.nextCursor);
  }

  return Object.assign(card('Dead letters', rows, more), { load });
}

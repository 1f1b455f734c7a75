import { get } from '../kit/api.js';
import { badge, card, empty, figures, h, heading, update } from '../kit/dom.js';
import { count } from '../kit/format.js';
import { table } from '../kit/table.js';
import { deadLetters } from './dead-letters.js';

const SERVICES = ['coupon', 'queue', 'ranking', 'notification'];
const SERVERS = { redis: 'Redis', mysql: 'MySQL', kafka: 'Kafka' };

const total = values => values.some(value => value !== undefined)
  ? values.reduce((sum, value = 0) => sum + value, 0)
  : undefined;

function outbox({ outboxDepth, outboxAgeSeconds }) {
  return [count(outboxDepth), outboxDepth > 0 && h('small', `oldest ${count(outboxAgeSeconds)} s`)];
}

/** A server is down if any service cannot reach it, and unknown if no service answers. */
function serverState(statuses, server) {
  const states = statuses.map(status => status[server]);
  return badge(['down', 'up'].find(state => states.includes(state)) ?? 'unknown');
}

export function overview(screen) {
  const servers = h('dl.figures.health');
  const services = table([
    ['Service', ({ service, failure }) => [h('strong', service), failure && h('small', failure)], 'text'],
    ['State', ({ failure, ...status }) => {
      const missing = Object.keys(SERVERS).filter(server => status[server] === 'down').map(server => SERVERS[server]);
      return [badge(failure ? 'down' : missing.length ? 'degraded' : 'up'), missing.length > 0 && h('small', `No ${missing.join(', ')}`)];
    }],
    ['Consumer lag', status => count(total(status.consumers.map(consumer => consumer.lag))), 'number.extra'],
    ['Unsent events', outbox, 'number.extra'],
    ['Dead letters', status => count(status.deadLetters), 'number'],
  ]);
  const consumers = table([
    ['Group', consumer => consumer.group, 'text'],
    ['Topic', consumer => consumer.topic, 'extra'],
    ['Lag', consumer => count(consumer.lag), 'number'],
  ], empty('No consumers to show', 'They appear when a service answers.'));
  const letters = deadLetters(screen);

  screen.every(2, async () => {
    const statuses = await Promise.all(SERVICES.map(service => get(`/status/${service}`)
      .catch(failure => ({ service, failure: failure.message, answered: Boolean(failure.status), consumers: [] }))));
    update(servers, figures({
      Gateway: badge(statuses.some(status => status.answered !== false) ? 'up' : 'down'),
      ...Object.fromEntries(Object.entries(SERVERS).map(([server, name]) => [name, serverState(statuses, server)])),
    }));
    services.show(statuses);
    consumers.show(statuses.flatMap(status => status.consumers));
    await letters.load(statuses);
  });

  return [
    heading('Overview', { about: 'The health of every part, and the work that is waiting.' }),
    servers,
    card('Services', services),
    letters,
    card('Consumers', consumers, h('small', 'Lag counts the records that a group has yet to finish')),
  ];
}

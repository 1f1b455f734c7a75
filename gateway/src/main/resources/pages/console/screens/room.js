import { amend, get } from '../kit/api.js';
import { liveChart } from '../kit/chart.js';
import { button, card, facts, figures, h, heading, toast, update } from '../kit/dom.js';
import { text } from '../kit/fields.js';
import { edit, form, pauseButton } from '../kit/form.js';
import { count, duration, time } from '../kit/format.js';
import { flowFields, roomState, ruleFields } from './rooms.js';

export async function room(screen, id) {
  const path = `/rooms/${id}`;
  const [name, status, numbers, rules] = [h('span'), h('span'), h('dl.figures'), h('dl.facts')];
  const chart = liveChart(screen, 'Visitors', ['Waiting', 'Active']);
  const pause = pauseButton(screen, path);

  function show(now) {
    chart.add(now.waiting, now.active);
    pause.show(now.paused);
    update(name, now.name);
    update(status, roomState(now));
    update(numbers, figures({
      Waiting: count(now.waiting), Active: count(now.active), Rate: `${count(now.admitPerSecond)}/s`, Cap: count(now.maxActive),
    }));
    update(rules, facts({
      Opens: time(now.opensAt) ?? 'At once',
      'Who may join': now.allowGuests ? 'Users and guests' : 'Signed-in users',
      'A pass lasts': `${duration(now.passTtl)} idle, ${duration(now.maxPassTtl)} in all`,
      'Return URL': now.returnUrl ?? 'None',
      'Token URL': now.tokenUrl ?? 'None',
    }));
  }

  const first = await get(path);
  show(first);
  screen.every(1, () => get(path).then(show));

  const flow = form({
    fields: flowFields(),
    values: first,
    action: 'Apply',
    submit: values => screen.change(amend(path, values)).then(() => toast('Applied.')),
  });

  return [
    heading(name, {
      status,
      about: `Room ${id}`,
      actions: [
        pause,
        button('Edit', () => edit(screen, 'Edit room', path, [text('name', 'Name'), ...ruleFields()])),
        h('a.button', { href: `../wait/${id}`, target: '_blank' }, 'Open waiting page'),
      ],
    }),
    numbers,
    chart,
    h('div.columns', card('Flow', flow, h('small', 'A lower cap throws nobody out')), card('Rules', rules)),
  ];
}

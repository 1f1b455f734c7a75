import { create } from '../kit/api.js';
import { badge, button, empty, h, heading, named } from '../kit/dom.js';
import { duration, flag, id, instant, number, text } from '../kit/fields.js';
import { ask } from '../kit/form.js';
import { count } from '../kit/format.js';
import { pagedTable } from '../kit/table.js';

export const roomState = ({ paused, opensAt }) =>
  badge(paused ? 'paused' : new Date(opensAt) > Date.now() ? 'scheduled' : 'open');

export const flowFields = () => [
  number('admitPerSecond', 'Admit a second', { hint: 'The rate, at most.' }),
  number('maxActive', 'Most inside', { hint: 'The cap on active visitors.' }),
];

export const ruleFields = () => [
  instant('opensAt', 'Opens', 'Now'),
  duration('abandonAfter', 'Silent place kept', 'minute'),
  duration('passTtl', 'Idle pass kept', 'minute'),
  duration('maxPassTtl', 'Longest stay', 'minute'),
  text('returnUrl', 'Return URL', { hint: 'The page of your shop to which admitted visitors go.' }),
  text('tokenUrl', 'Token URL', { hint: 'The path on your shop that gives the signed-in user’s JWT.' }),
  flag('allowGuests', 'Let guests join without signing in'),
];

const newRoom = () => ask('New room', {
  fields: [text('name', 'Name', { half: true }), id(), ...flowFields(), ...ruleFields()],
  values: { passTtl: 'PT5M', maxPassTtl: 'PT30M', abandonAfter: 'PT5M' },
  action: 'Create',
  submit: values => create('rooms', values),
});

export const rooms = screen => [
  heading('Rooms', { about: 'Lines that let visitors in at your pace.', actions: button('New room', newRoom, 'primary') }),
  h('div.card', pagedTable(screen, '/rooms', [
    ['Room', each => named('rooms', each), 'text'],
    ['State', roomState],
    ['Admit a second', each => count(each.admitPerSecond), 'number.extra'],
    ['Waiting', each => count(each.waiting), 'number'],
    ['Active', each => [count(each.active), h('small', `of ${count(each.maxActive)}`)], 'number'],
  ], empty('No rooms yet', 'Choose New room to put a waiting line in front of a site or a show.'))),
];

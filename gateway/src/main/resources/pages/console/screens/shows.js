import { Problem, create } from '../kit/api.js';
import { button, empty, h, heading, named } from '../kit/dom.js';
import { duration, id, number, text } from '../kit/fields.js';
import { ask } from '../kit/form.js';
import { count } from '../kit/format.js';
import { pagedTable } from '../kit/table.js';

const seatCount = sections => sections.flatMap(section => section.rows).reduce((sum, row) => sum + row.seats, 0);

function parseLayout(typed) {
  const rows = typed.split(/\s*\n\s*/).map(line => {
    const [, section, name, seats] = line.match(/^([^-]+)-([^-]+)-(\d+)$/) ?? [];
    if (!section) throw new Problem({ field: 'sections', detail: `“${line}” should look like Stalls-A-20.` });
    return { section, name, seats: Number(seats) };
  });
  return [...Map.groupBy(rows, row => row.section)]
    .map(([name, members]) => ({ name, rows: members.map(({ section, ...row }) => row) }));
}

export const planFields = () => [
  duration('holdFor', 'Hold seats for', 'minute'),
  number('maxSeatsPerUser', 'Seats for each user'),
  text('room', 'Room', { hint: 'The id of the room whose pass a booking needs. Optional.' }),
  text('sections', 'Layout', {
    tag: 'textarea',
    input: { rows: 6, placeholder: 'Stalls-A-20\nStalls-B-22\nCircle-A-30' },
    hint: 'A line for each row, best first: section, row and number of seats.',
    codes: ['seat_taken'],
    parse: parseLayout,
    print: sections => sections.flatMap(({ name, rows }) => rows.map(row => `${name}-${row.name}-${row.seats}`)).join('\n'),
  }),
];

const newShow = () => ask('New show', {
  fields: [text('name', 'Name', { half: true }), id(), ...planFields()],
  values: { holdFor: 'PT10M', maxSeatsPerUser: 4 },
  action: 'Create',
  submit: values => create('shows', values),
});

export const shows = screen => [
  heading('Shows', { about: 'Numbered seats, each sold once.', actions: button('New show', newShow, 'primary') }),
  h('div.card', pagedTable(screen, '/shows', [
    ['Show', each => named('shows', each), 'text'],
    ['Room', each => each.room ? h('a', { href: `#/rooms/${each.room}` }, each.room) : 'None', 'text'],
    ['Seats', each => count(seatCount(each.sections)), 'number'],
  ], empty('No shows yet', 'Choose New show to lay out seats that shoppers can hold and book.'))),
];

import { get, send } from '../kit/api.js';
import { badge, button, card, empty, figures, h, heading, update } from '../kit/dom.js';
import { text } from '../kit/fields.js';
import { ask, edit } from '../kit/form.js';
import { count, time } from '../kit/format.js';
import { pagedTable } from '../kit/table.js';
import { seatMap } from './seat-map.js';
import { planFields } from './shows.js';

function bookings(screen, id) {
  const cancel = booking => ask('Cancel this booking?', {
    about: `${booking.user} loses ${booking.seats.join(', ')}, which go on sale again. Onrush refunds nothing.`,
    action: 'Free the seats',
    kind: 'danger',
    submit: () => screen.change(send('POST', `/bookings/${booking.id}/cancel`)),
  });
  return pagedTable(screen, '/bookings', [
    ['Booking', each => [each.user, h('small', each.seats.join(', '))], 'text'],
    ['State', each => badge(each.state)],
    ['Reference', each => each.reference ?? '–', 'extra.text'],
    ['Made', each => time(each.createdAt), 'extra'],
    ['', each => ['held', 'confirmed'].includes(each.state) && button('Cancel', () => cancel(each), 'danger'), 'actions'],
  ], empty('No bookings yet', `They appear as your shop calls POST /v1/shows/${id}/bookings.`), { show: id });
}

export async function show(screen, id) {
  const path = `/shows/${id}`;
  let plan = await get(path);
  const name = h('span', plan.name);
  const numbers = h('dl.figures');
  const map = seatMap();

  screen.every(10, async () => {
    plan = await get(path);
    update(name, plan.name);
  });
  screen.every(2, async () => {
    const { available, held, booked, taken } = await get(`${path}/seats`);
    update(numbers, figures({
      Seats: count(available + held + booked), Available: count(available), Held: count(held), Booked: count(booked),
    }));
    map.show(plan.sections, new Set(taken));
  });

  return [
    heading(name, {
      about: `Show ${id}`,
      actions: button('Edit', () => edit(screen, 'Edit show', path, [text('name', 'Name'), ...planFields()])),
    }),
    numbers,
    map,
    card('Bookings', bookings(screen, id)),
  ];
}

import { card, h, update } from '../kit/dom.js';
import { count } from '../kit/format.js';

const SEATS_IN_A_LINE = 120;
const LARGEST_SEAT_REM = 1.6;
const MARGIN = 2;

function svg(tag, attributes, ...children) {
  const element = document.createElementNS('http://www.w3.org/2000/svg', tag);
  Object.entries(attributes).forEach(attribute => element.setAttribute(...attribute));
  children.flat().forEach(child => element.append(child));
  return element;
}

/** A row too long for the screen continues on further lines. */
const lines = rows => rows.flatMap(({ name, seats }) => Array.from({ length: Math.ceil(seats / SEATS_IN_A_LINE) }, (_, n) => ({
  name, first: n * SEATS_IN_A_LINE + 1, length: Math.min(SEATS_IN_A_LINE, seats - n * SEATS_IN_A_LINE),
})));

/** A seat is a dot in one of two paths, since a stadium would be too many elements. */
function section({ name, rows }, taken) {
  const layout = lines(rows);
  const width = layout.reduce((widest, line) => Math.max(widest, line.length), 0) + 2 * MARGIN;
  const dots = { free: [], taken: [] };
  const labels = [];
  layout.forEach((line, y) => {
    const left = (width - line.length + 1) / 2;
    if (line.first === 1) labels.push(svg('text', { x: MARGIN - 0.4, y: y + 0.5 }, line.name));
    for (let n = 0; n < line.length; n++) {
      dots[taken.has(`${name}-${line.name}-${line.first + n}`) ? 'taken' : 'free'].push(`M${left + n} ${y + 0.5}h0`);
    }
  });

  const summary = `${count(dots.free.length)} of ${count(dots.free.length + dots.taken.length)} free`;
  const picture = svg('svg', { viewBox: `0 0 ${width} ${layout.length}`, role: 'img', 'aria-label': `${name}: ${summary}` },
    labels, Object.entries(dots).map(([state, marks]) => svg('path', { class: state, d: marks.join('') })));
  picture.style.maxWidth = `${width * LARGEST_SEAT_REM}rem`;
  return h('div.section', h('h3', name, h('small', summary)), picture);
}

/** `show(sections, taken)` draws the layout with a set of taken seats. */
export function seatMap() {
  const plan = h('div.stack');
  const key = h('div.row', h('small.key', 'Free'), h('small.key.taken', 'Held or booked'));
  const show = (sections, taken) => update(plan, sections.map(each => section(each, taken)));
  return Object.assign(card('Seat map', plan, key), { show });
}

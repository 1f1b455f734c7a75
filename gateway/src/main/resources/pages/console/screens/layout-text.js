// A hall as lines of text, whose parts are separated by the one sign that no name may hold:
//   Stalls - price 45
//   Stalls - A - 20
//   Stalls - B..F - 1..10, gap, 11..20
//   Floor - standing 500
// Any layout that the API takes is printed so that it reads back the same. A name that would be misread goes in quotes.
import { moneyText, parseMoney, parseNumber, refuse } from '../kit/parse.js';

const MOST_PLACES = 200_000;
const NUMBER = /^(0|[1-9]\d{0,8})$/;
const LETTER = /^[A-Z]$|^[a-z]$/;

/** Where a name stands among its kind, and the way back. */
function rank(name) {
  if (NUMBER.test(name)) return { kind: 'number', at: Number(name), nameAt: String };
  return LETTER.test(name) ? { kind: name < 'a' ? 'upper' : 'lower', at: name.charCodeAt(0), nameAt: String.fromCharCode } : null;
}

/** The names that an item stands for. */
function expand(item) {
  if (/^"([^"\\]|\\["\\])*"$/.test(item)) return [JSON.parse(item)];
  if (!item.includes('..')) return [item];
  const [from, to, extra] = item.split('..').map(end => rank(end.trim()));
  if (!from || from.kind !== to?.kind || extra !== undefined) refuse(`“${item}” should look like 1..20 or A..F.`);
  const length = Math.abs(to.at - from.at) + 1;
  if (length > MOST_PLACES) refuse(`“${item}” is more than a show can have.`);
  return Array.from({ length }, (_, step) => from.nameAt(from.at + step * Math.sign(to.at - from.at)));
}

function refuseRepeats(names, where) {
  const seen = new Set();
  names.forEach(name => (name !== null && seen.has(name) ? refuse(`${where} has “${name}” twice.`) : seen.add(name)));
}

function parseSeats(typed) {
  if (/^\d+$/.test(typed)) return Number(typed);
  const items = typed.match(/"(?:\\.|[^"])*"|[^\s,][^,]*/g) ?? [];
  return items.flatMap(item => (/^gap\s*$/i.test(item) ? null : expand(item.trim())));
}

const rowSize = ({ seats }) => (Array.isArray(seats) ? seats.filter(label => label !== null).length : seats);

export const sectionSize = ({ capacity, rows }) => capacity ?? rows.reduce((sum, row) => sum + rowSize(row), 0);

export function parseLayout(typed, currency) {
  const sections = new Map();
  let places = 0;
  for (const line of typed.split(/\s*\n\s*/)) {
    const [name, row, seats, extra] = line.split('-').map(part => part.trim());
    const [, word, amount] = (seats === undefined && row?.match(/^(price|standing)\s+(.+)$/i)) || [];
    if (!name || extra !== undefined || !(word || (row && seats))) {
      refuse(`“${line}” should look like Stalls - A - 20, Stalls - price 45 or Floor - standing 500.`);
    }
    const section = sections.get(name) ?? sections.set(name, { name }).get(name);
    if (!word) {
      const [names, shape] = [expand(row), parseSeats(seats)];
      if (Array.isArray(shape)) refuseRepeats(shape, `Row ${row} of ${name}`);
      places += names.length * rowSize({ seats: shape });
      if (places > MOST_PLACES) refuse(`A show can have ${MOST_PLACES.toLocaleString()} places at most.`);
      names.forEach(each => (section.rows ??= []).push({ name: each, seats: shape }));
      continue;
    }
    const field = word.toLowerCase() === 'price' ? 'price' : 'capacity';
    if (field in section) refuse(`${name} has two lines that say “${word}”.`);
    section[field] = field === 'price' ? parseMoney(amount, currency) : parseNumber(amount);
  }
  for (const { name, rows, capacity } of sections.values()) {
    if (Boolean(rows) === (capacity !== undefined)) refuse(`${name} needs either rows or a number of standing places.`);
    refuseRepeats(rows?.map(each => each.name) ?? [], name);
  }
  return [...sections.values()];
}

const quoted = name => (/[,"]|\.\.|^gap$|^\s|\s$/i.test(name) ? JSON.stringify(name) : name);

/** Groups the items whose names count up or down by one and that are alike, as [text, first item]. */
function runs(items, nameOf, isAlike = () => true) {
  const stepAt = index => {
    const [one, next] = [index, index + 1].map(each => each < items.length && rank(nameOf(items[each])));
    return one && one.kind === next?.kind && isAlike(items[index], items[index + 1]) ? next.at - one.at : 0;
  };
  const found = [];
  for (let first = 0, last = 0; first < items.length; first = ++last) {
    const step = stepAt(first);
    while (Math.abs(step) === 1 && stepAt(last) === step) last++;
    const name = nameOf(items[first]);
    found.push([last > first ? `${name}..${nameOf(items[last])}` : name === null ? 'gap' : quoted(name), items[first]]);
  }
  return found;
}

function printSeats(seats) {
  if (!Array.isArray(seats)) return seats;
  const text = runs(seats, label => label).map(([run]) => run).join(', ');
  // A number alone would be a count.
  return /^\d+$/.test(text) ? `"${text}"` : text;
}

export const printLayout = (sections, currency) => sections.flatMap(({ name, price, capacity, rows = [] }) => [
  price !== undefined && `price ${moneyText(price, currency)}`,
  capacity && `standing ${capacity}`,
  ...runs(rows, row => row.name, (one, other) => JSON.stringify(one.seats) === JSON.stringify(other.seats))
    .map(([names, { seats }]) => `${names} - ${printSeats(seats)}`),
].filter(Boolean).map(rest => `${name} - ${rest}`)).join('\n');

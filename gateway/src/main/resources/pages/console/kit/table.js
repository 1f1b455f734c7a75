import { arrange } from '../shared/elements.js';
import { get } from './api.js';
import { empty, h } from './dom.js';
import { filterBar } from './filters.js';

const PAGE_SIZE = 20;

/**
 * A column is [title, cell, classes]: `cell` gives a row's content, and the classes are joined by dots. `number` and
 * `actions` align right, `text` may wrap anywhere, and `extra` is left out on a phone.
 */
export function table(columns, whenEmpty = h('p')) {
  const body = h('tbody');
  const head = h('tr', columns.map(([title, , classes = 'plain']) => title ? h(`th.${classes}`, { scope: 'col' }, title) : h(`td.${classes}`)));
  const grid = h('div.scroll', { hidden: true, role: 'group' }, h('table', h('thead', head), body));
  const note = h('div', h('p.empty', 'Loading…'));
  let drawn = new Map();

  function render(row) {
    const line = h('tr', columns.map(([, cell, classes = 'plain']) => h(`td.${classes}`, cell(row))));
    line.dataset.id = row.id ?? row.code ?? row.user ?? '';
    return line;
  }

  // A row whose data and text are the same keeps its element, and with it the focus and whatever is unfolded.
  function show(rows, instead = whenEmpty) {
    const focused = document.activeElement;
    const old = drawn;
    drawn = new Map();
    for (const row of rows) {
      const line = render(row);
      // A state such as Scheduled follows the clock, so the text can change while the data does not.
      let key = JSON.stringify(row) + line.textContent;
      while (drawn.has(key)) key += ' again';
      drawn.set(key, old.get(key) ?? line);
    }
    arrange(body, [...drawn.values()]);
    if (body.contains(focused)) focused.focus({ preventScroll: true });
    grid.hidden = rows.length === 0;
    note.hidden = rows.length > 0;
    if (note.firstChild !== instead) note.replaceChildren(instead);
  }

  return Object.assign(h('div.list', grid, note), { show });
}

/** One page of a list in the API, kept fresh. Its parameters are `query` and the values of the fields in `filters`. */
export function pagedTable(screen, path, columns, whenEmpty, { query, filters = [], headers, seconds = 3, onPage } = {}) {
  const rows = table(columns, whenEmpty);
  const noMatch = empty('Nothing matches', 'Change the search, or clear it.');
  const bar = filterBar(screen, filters, () => turnTo([]));
  const parameters = more => new URLSearchParams(Object.entries({ ...query, ...bar.chosen(), ...more }).filter(([, value]) => value));
  let cursors = [];
  let nextCursor;

  function turnTo(trail) {
    cursors = trail;
    nextCursor = null;
    reload();
  }

  const back = h('button', { hidden: true, onclick: () => turnTo(cursors.slice(0, -1)) }, 'Previous');
  const forward = h('button', { hidden: true, onclick: () => nextCursor && turnTo([...cursors, nextCursor]) }, 'Next');

  const load = () => get(`${path}?${parameters({ limit: PAGE_SIZE, cursor: cursors.at(-1) })}`, { headers });

  function show(page) {
    rows.show(page.data, Object.values(bar.chosen()).some(value => value !== true) ? noMatch : whenEmpty);
    nextCursor = page.nextCursor;
    back.hidden = cursors.length === 0;
    forward.hidden = !nextCursor;
    onPage?.(page);
  }

  const reload = screen.every(seconds, async () => {
    const asked = cursors;
    const page = await bar.search(load, { data: [] });
    if (asked !== cursors) return;
    const hasEmptied = page.data.length === 0 && !page.nextCursor && cursors.length > 0;
    if (hasEmptied) turnTo(cursors.slice(0, -1));
    else show(page);
  }, rows);

  return Object.assign(h('div.list', bar, rows, h('div.row.pager', back, forward)), { query: parameters });
}

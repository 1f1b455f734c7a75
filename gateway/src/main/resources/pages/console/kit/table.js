import { get } from './api.js';
import { h } from './dom.js';

const PAGE_SIZE = 20;

/**
 * A column is [title, cell, classes]: `cell` gives a row's content, and the classes are joined by dots. `number` and
 * `actions` align right, `text` may wrap anywhere, and `extra` is left out on a phone.
 */
export function table(columns, whenEmpty = h('p')) {
  const body = h('tbody');
  const head = h('tr', columns.map(([title, , classes = 'plain']) => h(`th.${classes}`, { scope: 'col' }, title)));
  const grid = h('div.scroll', { hidden: true }, h('table', h('thead', head), body));
  const render = row => h('tr', columns.map(([, cell, classes = 'plain']) => h(`td.${classes}`, cell(row))));
  let drawn = new Map();
  const loading = h('p.empty', 'Loading…');
  whenEmpty.hidden = true;

  // A row whose data is the same keeps its element, and with it the focus and whatever is unfolded.
  function show(rows) {
    drawn = new Map(rows.map(row => {
      const key = JSON.stringify(row);
      return [key, drawn.get(key) ?? render(row)];
    }));
    const wanted = [...drawn.values()];
    [...body.children].filter(line => !wanted.includes(line)).forEach(line => line.remove());
    wanted.forEach((line, index) => body.children[index] === line || body.insertBefore(line, body.children[index] ?? null));
    loading.remove();
    grid.hidden = rows.length === 0;
    whenEmpty.hidden = rows.length > 0;
  }

  return Object.assign(h('div', loading, grid, whenEmpty), { show });
}

/** One page of a list in the API, kept fresh. `filter(query)` goes back to the first page with other parameters. */
export function pagedTable(screen, path, columns, whenEmpty, query = {}) {
  const rows = table(columns, whenEmpty);
  let cursors = [];
  let nextCursor;
  const turnTo = trail => {
    cursors = trail;
    nextCursor = null;
    reload();
  };
  const back = h('button', { hidden: true, onclick: () => turnTo(cursors.slice(0, -1)) }, 'Previous');
  const forward = h('button', { hidden: true, onclick: () => nextCursor && turnTo([...cursors, nextCursor]) }, 'Next');

  const reload = screen.every(3, async () => {
    const asked = cursors;
    const parameters = Object.entries({ ...query, limit: PAGE_SIZE, cursor: cursors.at(-1) }).filter(([, value]) => value);
    const page = await get(`${path}?${new URLSearchParams(parameters)}`);
    if (asked !== cursors) return;
    rows.show(page.data);
    nextCursor = page.nextCursor;
    back.hidden = cursors.length === 0;
    forward.hidden = !nextCursor;
  });

  const filter = changed => {
    query = changed;
    turnTo([]);
  };
  return Object.assign(h('div', rows, h('div.row.pager', back, forward)), { filter });
}

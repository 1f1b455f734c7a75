import { amend, get } from '../kit/api.js';
import { badge, bar, button, card, empty, h, heading, toast, update } from '../kit/dom.js';
import { count, time } from '../kit/format.js';
import { pagedTable, table } from '../kit/table.js';

const FALLBACK = 'The scores are out of reach, so shoppers see the newest items instead.';

const item = ({ id, name }) => [name, h('small', id)];

function visibilityButton(screen, { id, name, status }) {
  const hiding = status !== 'hidden';
  return button(hiding ? 'Hide' : 'Show', async () => {
    await screen.change(amend(`/items/${id}`, { status: hiding ? 'hidden' : 'active' }));
    toast(hiding ? `${name} is hidden, and keeps its score.` : `${name} is back in the rankings.`);
  });
}

function leaders(screen) {
  const period = h('select', { ariaLabel: 'Period' }, h('option', { value: 'daily' }, 'Day'), h('option', { value: 'weekly' }, 'Week'));
  const date = h('input', { type: 'date', ariaLabel: 'Date' });
  const [notice, span] = [h('p.banner.warn'), h('small')];
  const rows = table([
    ['#', each => each.rank, 'rank'],
    ['Item', item, 'text'],
    ['', each => bar(each.score, each.best), 'share'],
    ['Score', each => count(each.score), 'number'],
    ['', each => visibilityButton(screen, each), 'actions'],
  ], empty('No scores in this period', 'A view scores 1 and a like 3. Report views with POST /v1/items/{id}/views.'));

  period.onchange = date.onchange = screen.every(2, async () => {
    try {
      const { start, source, items } = await get(`/rankings/${period.value}?limit=20${date.value && `&date=${date.value}`}`);
      rows.show(items.map(each => ({ ...each, best: items[0].score })));
      update(notice, source === 'fallback' && FALLBACK);
      update(span, `${period.value === 'weekly' ? 'The week from' : 'The day of'} ${start}, as shoppers see it. New scores can take a minute.`);
    } catch (failure) {
      if (failure.field !== 'date') throw failure;
      rows.show([]);
      update(notice, failure.message);
      update(span);
    }
  });
  return card('Top 20', [notice, rows, span], h('div.row', period, date));
}

export const rankings = screen => [
  heading('Rankings', { about: 'The most viewed and liked items.' }),
  leaders(screen),
  card('Catalogue', pagedTable(screen, '/items', [
    ['Item', item, 'text'],
    ['State', each => badge(each.status)],
    ['Owner', each => each.owner ?? '–', 'extra.text'],
    ['Added', each => time(each.createdAt), 'extra'],
    ['', each => visibilityButton(screen, each), 'actions'],
  ], empty('No items yet', 'Send your catalogue with PUT /v1/items, or run ./onrush demo for a sample.'))),
];

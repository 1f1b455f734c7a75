import { get } from '../kit/api.js';
import { bar, card, empty, h, heading, named, update } from '../kit/dom.js';
import { search, select, text } from '../kit/fields.js';
import { filterBar } from '../kit/filters.js';
import { count } from '../kit/format.js';
import { table } from '../kit/table.js';
import { visibilityButton } from './items.js';

const PERIODS = { daily: 'Day', weekly: 'Week', trending: 'Trending' };
const SPANS = { daily: 'The day of', weekly: 'The week from' };
const FALLBACK = 'The scores are out of reach, so shoppers see the newest items instead.';

export function rankings(screen) {
  const date = text('date', 'Date', { input: { type: 'date' } });
  const filters = filterBar(screen, [select('period', 'Period', PERIODS), date, search('category', 'Category')], () => reload());
  const [notice, span] = [h('p.banner.warn'), h('small')];
  const rows = table([
    ['#', each => each.rank, 'rank'],
    ['Item', each => named('items', each), 'text'],
    ['', each => bar(each.score, each.best), 'share'],
    ['Score', each => count(each.score), 'number'],
    ['', each => visibilityButton(screen).show(each), 'actions'],
  ], empty('No scores here', 'Views, likes and purchases make the score. Report views with POST /v1/items/{id}/views.'));

  function load() {
    const { period, ...query } = filters.chosen();
    date.control.disabled = !(period in SPANS);
    if (date.control.disabled) delete query.date;
    return get(`/rankings/${period}?${new URLSearchParams({ ...query, limit: 20 })}`);
  }

  const reload = screen.every(2, async () => {
    const { period, start, source, items } = await filters.search(load, { items: [] });
    rows.show(items.map(({ id, name, rank, score }) => ({ id, name, rank, score, best: items[0].score })));
    update(notice, source === 'fallback' && FALLBACK);
    update(span, period && `${start ? `${SPANS[period]} ${start}` : 'The last hour'}, as shoppers see it. New scores can take a minute.`);
  }, rows);

  return [
    heading('Rankings', { about: 'The items that are most viewed, liked and bought.' }),
    card('Top 20', [h('div.list', filters, rows), notice, span]),
  ];
}

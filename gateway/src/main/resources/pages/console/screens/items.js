import { createButton } from '../kit/actions.js';
import { amend, may } from '../kit/api.js';
import { badge, button, card, empty, h, heading, named, toast, update, userLink } from '../kit/dom.js';
import { id as idField, search, select, text, words } from '../kit/fields.js';
import { ask } from '../kit/form.js';
import { time } from '../kit/format.js';
import { attributes } from '../kit/shared-fields.js';
import { pagedTable } from '../kit/table.js';

export const itemFields = () => [
  text('name', 'Name'),
  text('owner', 'Owner', { hint: 'The id of the user who hears of its likes.' }),
  words('categories', 'Categories', { hint: 'Up to 10 ids, with commas between them.' }),
  attributes(),
];

/** Hiding asks first and names the item, since a ranking can move under the pointer. */
function hideOrShow(screen, { id, name, status }) {
  const set = (wanted, done) => screen.change(amend(`/items/${id}`, { status: wanted })).then(() => toast(done));
  if (status === 'hidden') return set('active', `${name} is back in the rankings.`);
  return ask(`Hide ${name}?`, {
    about: 'Shoppers stop seeing it. It keeps its score, and you can show it again.',
    action: 'Hide the item',
    submit: () => set('hidden', `${name} is hidden, and keeps its score.`),
  });
}

/** `show(item)` tells it the item's present state, and gives the button. */
export function visibilityButton(screen) {
  let latest;
  const element = button('Hide', () => hideOrShow(screen, latest));
  function show(item) {
    latest = item;
    update(element, item.status === 'hidden' ? 'Show' : 'Hide');
    return element;
  }
  return Object.assign(element, { show, hidden: !may('shop') });
}

export const categoryLinks = ({ categories = [] }) => categories.length === 0
  ? '–'
  : h('span.row', categories.map(category => h('a', { href: `#/rankings?category=${category}` }, category)));

export const items = screen => [
  heading('Items', {
    about: 'The catalogue, newest first.',
    actions: createButton('New item', 'items', { fields: () => [idField(), ...itemFields()], needs: 'shop' }),
  }),
  card('Catalogue', pagedTable(screen, '/items', [
    ['Item', each => named('items', each), 'text'],
    ['State', each => badge(each.status)],
    ['Categories', categoryLinks, 'extra.text'],
    ['Owner', each => each.owner ? userLink(each.owner) : '–', 'extra.text'],
    ['Added', each => time(each.createdAt), 'extra'],
    ['', each => visibilityButton(screen).show(each), 'actions'],
  ], empty('No items yet', 'Send your catalogue with PUT /v1/items, or run ./onrush demo for a sample.'), {
    filters: [
      search('q', 'Search', 'The start of a name or id'),
      search('category', 'Category'),
      search('owner', 'Owner’s id'),
      select('status', 'State', { '': 'All', active: 'Active', hidden: 'Hidden' }),
    ],
  })),
];

import { find, get } from '../kit/api.js';
import { badge, button, card, facts, h, update } from '../kit/dom.js';
import { text } from '../kit/fields.js';
import { form } from '../kit/form.js';
import { count, time } from '../kit/format.js';

/** It counts the campaign's rows in MySQL, so it runs when asked and not on a timer. */
export function audit(path) {
  const result = h('dl.facts');
  const note = h('small');

  async function run() {
    const { remaining, pending, stored, balanced } = await get(`${path}/audit`);
    update(result, facts({
      Result: badge(balanced ? 'balanced' : 'not_balanced'),
      'Remaining in Redis': count(remaining),
      'Pending claims': count(pending),
      'Stored in MySQL': count(stored),
    }));
    update(note, `As of ${new Date().toLocaleTimeString()}.`, !balanced && ' It balances moments after the last claim.');
  }

  run().catch(failure => update(note, failure.message));
  return card('Audit', [result, note], button('Run again', run));
}

function describe(coupon) {
  if (!coupon) return h('p', 'This user has no coupon from this campaign.');
  return h('dl.facts', facts({
    Code: coupon.code && h('code', coupon.code),
    User: coupon.user,
    State: badge(coupon.state),
    Claimed: time(coupon.claimedAt),
    Expires: time(coupon.expiresAt),
    Order: coupon.order,
    'Held until': time(coupon.heldUntil),
    Redeemed: time(coupon.redeemedAt),
  }));
}

export function couponFinder(path) {
  const result = h('div', { role: 'status' });
  const search = form({
    fields: [text('Onrush-User', 'User id')],
    action: 'Find',
    kind: 'plain',
    async submit({ 'Onrush-User': user }) {
      update(result);
      if (user) update(result, describe(await find(`${path}/claim`, { headers: { 'Onrush-User': encodeURIComponent(user) } })));
    },
  });
  return card('Find a user’s coupon', [search, result]);
}

import { confirmButton } from '../kit/actions.js';
import { amend, may, send } from '../kit/api.js';
import { badge, empty, h, link, userLink } from '../kit/dom.js';
import { flag, money as moneyField } from '../kit/fields.js';
import { discount, money, time } from '../kit/format.js';
import { pagedTable } from '../kit/table.js';

const revoke = (screen, { code, user }) => may('admin') && confirmButton(screen, 'Revoke', {
  title: 'Revoke this coupon?',
  about: `${user} loses ${code} for good, and cannot claim another from this campaign.`,
  fields: () => [flag('restock', 'Put its unit back on sale, which holds up claims for a moment')],
  action: 'Revoke the coupon',
  run: body => send('POST', `/coupons/${code}/revoke`, { body }),
  done: 'Revoked.',
});

/** A hold may have been paid since it was shown, and its release must not refund that payment. */
function undo(screen, { code, order, state }) {
  const [label, about] = state === 'held'
    ? ['Release', `Order ${order} loses its hold, and the coupon can be used again.`]
    : ['Refund', `The coupon can be used again, though not by order ${order}. Onrush pays nothing back.`];
  return may('shop') && confirmButton(screen, label, {
    title: `${label} this coupon?`,
    about,
    action: `${label} the coupon`,
    run: () => send('DELETE', `/coupons/${code}/redemptions/${order}?onlyHold=${state === 'held'}`),
    done: `Order ${order} does not have the coupon.`,
  });
}

const changeAmount = (screen, { code, order, amount, currency }) => may('shop') && currency && confirmButton(screen, 'Amend', {
  title: `Amend order ${order}`,
  about: 'The discount is worked out again for the new amount.',
  kind: 'plain',
  fields: () => [moneyField('amount', 'Amount before discount', currency, { half: false, codes: ['below_minimum'] })],
  values: { amount },
  run: patch => amend(`/coupons/${code}/redemptions/${order}`, patch),
  done: 'Amended.',
});

function actions(screen, coupon) {
  if (coupon.state === 'active') return revoke(screen, coupon);
  return ['held', 'redeemed'].includes(coupon.state) && [changeAmount(screen, coupon), undo(screen, coupon)];
}

const FIRST_COLUMNS = {
  user: ['User', each => [userLink(each.user), h('small', h('code', each.code))], 'text'],
  campaign: ['Campaign', each => [link('campaigns', each.campaign), h('small', discount(each.discount)), h('small', h('code', each.code))], 'text'],
};

/** `by` is 'user' for a campaign's coupons, and 'campaign' for a user's. */
export const couponTable = (screen, path, { by, ...options }) => pagedTable(screen, path, [
  FIRST_COLUMNS[by],
  ['State', each => [badge(each.state), each.reward && h('small', `Partner’s code ${each.reward}`)], 'text'],
  ['Order', ({ order = '–', amount, amountOff, currency }) =>
    [order, currency && h('small', `${money(amountOff, currency)} off ${money(amount, currency)}`)], 'extra.text'],
  ['Claimed', each => time(each.claimedAt), 'extra'],
  ['Expires', each => time(each.expiresAt), 'extra'],
  ['', each => actions(screen, each), 'actions'],
], empty('No coupons', 'One appears here moments after it is won.'), options);

import { h } from './dom.js';

export const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;

export const count = value => value?.toLocaleString() ?? '–';

export const time = instant => instant && h('time', { dateTime: instant },
  new Date(instant).toLocaleString([], { dateStyle: 'medium', timeStyle: 'medium' }));

export const SECONDS_IN = { day: 86_400, hour: 3600, minute: 60, second: 1 };

/** Of an ISO 8601 duration. */
export function seconds(duration) {
  const parts = duration.match(/^P(?:(\d+)D)?T?(?:(\d+)H)?(?:(\d+)M)?(?:([\d.]+)S)?$/).slice(1);
  return Object.values(SECONDS_IN).reduce((sum, size, index) => sum + size * (parts[index] ?? 0), 0);
}

/** In the largest unit that divides it. */
export function duration(iso) {
  const total = seconds(iso);
  const unit = Object.keys(SECONDS_IN).find(name => total % SECONDS_IN[name] === 0) ?? 'second';
  return (total / SECONDS_IN[unit]).toLocaleString('en', { style: 'unit', unit, unitDisplay: 'long' });
}

function money(minorUnits, currency) {
  const format = new Intl.NumberFormat([], { style: 'currency', currency });
  return format.format(minorUnits / 10 ** format.resolvedOptions().maximumFractionDigits);
}

export const discount = ({ percentOff, amountOff, currency, maxAmountOff, minOrder }) => [
  `${percentOff ? `${percentOff}%` : money(amountOff, currency)} off`,
  maxAmountOff && `up to ${money(maxAmountOff, currency)}`,
  minOrder && `on orders from ${money(minOrder, currency)}`,
].filter(Boolean).join(', ');

// Reads numbers, money and durations as people type them. What could mean two things is a question, never a guess.
import { digits } from '../shared/money.js';

/** The decimal mark of the browser's language. */
const MARK = new Intl.NumberFormat().formatToParts(0.5).find(part => part.type === 'decimal').value === ',' ? ',' : '.';
/** Digits in threes, or as in India, with one kind of separator. */
const GROUPED = /^[1-9]\d{0,2}([.,'’ ])(\d{3}\1)*\d{3}$|^[1-9]\d?,(\d\d,)+\d{3}$/;

export const MILLIS_IN = { week: 604_800_000, day: 86_400_000, hour: 3_600_000, minute: 60_000, second: 1000, millisecond: 1 };
const UNITS = {
  week: /^(w|wks?|weeks?)$/, day: /^(d|days?)$/, hour: /^(h|hrs?|hours?)$/,
  minute: /^(m|mins?|minutes?)$/, second: /^(s|secs?|seconds?)$/, millisecond: /^(ms|milliseconds?)$/,
};

export function refuse(words) {
  throw new Error(words);
}

/** The digits before and after the decimal mark. */
function split(text, decimals, mark) {
  const isWhole = part => /^\d*$/.test(part) || GROUPED.test(part);
  const [, whole, separator, fraction] = text.match(/^(.*)([.,])(\d+)$/) ?? [];
  const asDecimal = separator && isWhole(whole) && !whole.includes(separator) && [whole, fraction];
  const asWhole = text && isWhole(text) && [text, ''];
  if (!asDecimal || !asWhole) return asDecimal || asWhole || refuse(`“${text}” is not a number. Type digits, such as 1500.`);

  // 1.500 is one and a half in London, and fifteen hundred in Berlin.
  const looksDecimal = separator === mark;
  const fitsDecimal = decimals >= 3;
  if (looksDecimal === fitsDecimal) return looksDecimal ? asDecimal : asWhole;
  const small = String(Number(`${whole}.${fraction}`)).replace('.', mark);
  return refuse(`Does “${text}” mean ${whole}${fraction} or ${small}? Type it without a thousands separator.`);
}

/** Gives a whole number of the smallest steps, so that nothing is rounded: 15.5 with two decimals is 1550. */
export function parseNumber(typed, decimals = 0, mark = MARK) {
  const [whole, fraction] = split(typed.normalize('NFKC').trim(), decimals, mark);
  if (/[1-9]/.test(fraction.slice(decimals))) {
    refuse(decimals ? `“${typed}” has more than ${decimals} decimals.` : `“${typed}” is not a whole number.`);
  }
  const steps = Number(whole.replace(/\D/g, '') + fraction.slice(0, decimals).padEnd(decimals, '0'));
  return Number.isSafeInteger(steps) ? steps : refuse(`“${typed}” is too large.`);
}

/** What `parseNumber` reads back. */
export function numberText(steps, decimals = 0, mark = MARK) {
  const text = String(steps).padStart(decimals + 1, '0');
  const [whole, fraction] = [text.slice(0, text.length - decimals), text.slice(text.length - decimals)];
  return Number(fraction) ? whole + mark + fraction : whole;
}

/** Gives minor units. The currency's own code or sign may stand beside the amount. */
export function parseMoney(typed, currency, mark = MARK) {
  if (!currency) refuse('An amount needs its currency.');
  const signs = ['code', 'symbol', 'narrowSymbol'].map(currencyDisplay =>
    new Intl.NumberFormat('en', { style: 'currency', currency, currencyDisplay }).formatToParts(1).find(part => part.type === 'currency').value);
  const [, before, amount, after] = typed.normalize('NFKC').match(/^([^\d.,-]*)(.*?)([^\d.,]*)$/s);
  const sign = (before + after).trim();
  if (amount && sign && !signs.some(known => known.toUpperCase() === sign.toUpperCase())) {
    refuse(`“${typed}” is not an amount in ${currency}.`);
  }
  return parseNumber(amount || typed, digits(currency), mark);
}

export const moneyText = (minorUnits, currency, mark = MARK) => numberText(minorUnits, digits(currency), mark);

/** Of an ISO 8601 duration, or NaN. */
export function millis(iso) {
  const parts = iso.match(/^P(?=T?\d)(?:(\d+)W)?(?:(\d+)D)?(?:T(?:(\d+)H)?(?:(\d+)M)?(?:([\d.]+)S)?)?$/)?.slice(1);
  return parts ? Math.round(parts.reduce((sum, part = 0, n) => sum + part * Object.values(MILLIS_IN)[n], 0)) : NaN;
}

/** Turns "90s", "1.5 hours" or "1h 30m" into ISO 8601. */
export function parseDuration(typed, mark = MARK) {
  const text = typed.normalize('NFKC').trim().toLowerCase();
  if (millis(text.toUpperCase()) >= 0) return text.toUpperCase();
  if (/^[\d.,]+$/.test(text)) refuse(`${text} of what? Type a unit too, such as ${text} minutes or ${text} days.`);
  if (/\d\s*(mo|y)/.test(text)) refuse('Months and years vary in length. Type days, such as 30 days.');

  const unreadable = () => refuse(`“${typed}” is not a length of time. Type one such as 90 s, 10 min or 2 days.`);
  let total = 0;
  const rest = text.replace(/(\d[\d.,]*)\s*([a-z]+)(?:,? and |,?\s*)/g, (_, amount, word) => {
    const unit = Object.keys(UNITS).find(name => UNITS[name].test(word)) ?? unreadable();
    total += parseNumber(amount, 2, mark) * MILLIS_IN[unit] / 100;
    return '';
  });
  return rest || !text ? unreadable() : `PT${Math.round(total) / 1000}S`;
}

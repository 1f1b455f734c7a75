import { language, words } from './words.js';

const SPEAK_EVERY = 30_000;
const element = id => document.getElementById(id);
let countdown;
let spoken = {};

document.documentElement.lang = language;
element('progress').ariaLabel = words.progress;

function write(id, text = '') {
  if (element(id).textContent !== text) element(id).textContent = text;
}

function show({ heading, caption, figure, progress, detail, advice, action }) {
  Object.entries({ heading, caption, figure, detail, advice, action: action?.label }).forEach(entry => write(...entry));
  element('figures').hidden = !figure;
  element('progress').hidden = progress === undefined;
  element('progress').value = progress ?? 0;
  element('action').hidden = !action;
  element('action').href = action?.url ?? '';
  document.title = [figure ?? heading, element('room').textContent || words.title].join(' · ');

  // A screen reader hears each new state at once, but not every step of the line.
  if (heading !== spoken.heading || Date.now() - spoken.at > SPEAK_EVERY) {
    write('spoken', [heading, figure && `${caption} ${figure}`, detail].filter(Boolean).join('. '));
    spoken = { heading, at: Date.now() };
  }
}

function clock(seconds) {
  const time = new Date(seconds * 1000).toISOString().slice(seconds < 3600 ? 14 : 11, 19);
  return seconds < 86_400 ? time : `${words.days(Math.floor(seconds / 86_400))} ${time.slice(0, 5)}`;
}

function estimate(seconds) {
  if (seconds === undefined) return words.paused;
  if (seconds < 60) return words.soon;
  const [unit, size] = seconds < 5400 ? ['minute', 60] : ['hour', 3600];
  const format = new Intl.NumberFormat(language, { style: 'unit', unit, unitDisplay: 'long' });
  return words.estimate(format.format(Math.round(seconds / size)));
}

export const showRoom = name => write('room', name);
export const showNotice = name => write('notice', words[name]);
export const showJoining = () => show({ heading: words.joining });

export function showEarly(opensAt, now) {
  const detail = opensAt.toLocaleString(language, {
    month: 'long', day: 'numeric', hour: 'numeric', minute: '2-digit', timeZoneName: 'short',
  });
  const tick = () => {
    const seconds = Math.ceil((opensAt - now()) / 1000);
    show(seconds > 0
      ? { heading: words.early, caption: words.opensIn, figure: clock(seconds), detail, advice: words.shuffle }
      : { heading: words.opening, advice: words.shuffle });
  };
  clearInterval(countdown);
  countdown = setInterval(tick, 250);
  tick();
}

export function showWaiting({ position, estimatedWaitSeconds }, firstPosition) {
  clearInterval(countdown);
  show({
    heading: position === 1 ? words.next : words.waiting,
    caption: words.position,
    figure: position.toLocaleString(language),
    progress: Math.max(0.03, 1 - position / (firstPosition + 1)),
    detail: estimate(estimatedWaitSeconds),
    advice: words.keepOpen,
  });
}

export function showEnding(name, url) {
  clearInterval(countdown);
  showNotice();
  const [heading, detail] = words[name];
  show({ heading, detail, action: url && { url, label: name === 'admitted' ? words.enter : words.retry } });
}

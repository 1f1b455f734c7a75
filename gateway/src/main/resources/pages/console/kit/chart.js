import uPlot from '../lib/uPlot.esm.js';
import { card, h } from './dom.js';
import { count } from './format.js';

const HEIGHT = 240;
const SHORTEST_SPAN = 30;
const MOST_SAMPLES = 900;
const LONGEST_GAP = 10;
const COLOURS = ['--accent', '--second'];

// uPlot asks at every draw, so the chart follows a change between light and dark.
const colour = (name, alpha = '') => () => getComputedStyle(document.body).getPropertyValue(name) + alpha;
const clock = seconds => new Date(seconds * 1000).toLocaleTimeString([], { hourCycle: 'h23' });
const compact = new Intl.NumberFormat([], { notation: 'compact', maximumSignificantDigits: 3 });
const WHOLE_STEPS = Array.from({ length: 9 }, (_, power) => [1, 2, 5].map(step => step * 10 ** power)).flat();

function options(labels) {
  const axis = { font: `12px ${getComputedStyle(document.body).fontFamily}`, ticks: { show: false }, grid: { show: false } };
  const latest = (plot, series, index) => plot.data[series][index ?? plot.data[0].length - 1];
  // With equal headroom, two steady series would hide each other.
  const [y0, y1] = [1.1, 1.5].map(headroom => ({ range: (_, __, most) => [0, Math.max(4, most * headroom)] }));
  return {
    width: 0,
    height: HEIGHT,
    cursor: { y: false, drag: { x: false } },
    scales: { x: { range: (_, first, last) => [first, Math.max(last, first + SHORTEST_SPAN)] }, y0, y1 },
    series: [
      { label: 'Time', value: (plot, _, series, index) => plot.data[0].length ? clock(latest(plot, series, index)) : '' },
      ...labels.map((label, n) => ({
        label,
        scale: `y${n}`,
        width: 2,
        stroke: colour(COLOURS[n]),
        fill: colour(COLOURS[n], n ? '00' : '1f'),
        points: { show: false },
        value: (plot, _, series, index) => count(latest(plot, series, index)),
      })),
    ],
    axes: [
      { ...axis, stroke: colour('--soft'), size: 28, space: 90, values: (_, ticks) => ticks.map(clock) },
      ...labels.map((_, n) => ({
        ...axis,
        scale: `y${n}`,
        side: n ? 1 : 3,
        size: 44,
        incrs: WHOLE_STEPS,
        stroke: colour(COLOURS[n]),
        grid: { show: n === 0, width: 1, stroke: colour('--line') },
        values: (__, ticks) => ticks.map(compact.format),
      })),
    ],
  };
}

/** Two series, each on its own axis, from the moment the screen opened. `add(first, second)` takes a sample. */
export function liveChart(screen, title, labels) {
  const frame = h('div.chart');
  const data = [[], [], []];
  const plot = new uPlot(options(labels), data, frame);
  const resizing = new ResizeObserver(() => plot.setSize({ width: frame.clientWidth, height: HEIGHT }));
  resizing.observe(frame);
  screen.onLeave(() => {
    resizing.disconnect();
    plot.destroy();
  });

  const push = sample => data.forEach((series, n) => {
    series.push(sample[n] ?? null);
    if (series.length > MOST_SAMPLES) series.shift();
  });

  function add(...values) {
    const now = Date.now() / 1000;
    if (now - data[0].at(-1) > LONGEST_GAP) push([now - 1]);
    push([now, ...values]);
    plot.setData(data);
  }

  return Object.assign(card(title, frame, h('small', 'Live since you opened this screen')), { add });
}

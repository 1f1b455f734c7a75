// Browsers slow a hidden tab's timers to one a minute, which would miss a turn. A worker's timers keep time.
let pending;
onmessage = ({ data: millis }) => {
  clearTimeout(pending);
  pending = setTimeout(() => postMessage(null), millis);
};

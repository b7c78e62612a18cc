// Preloaded into the bot. For each line on its input, it prints the longest event-loop stall since the last.
let [last, longest] = [performance.now(), 0];

function tick() {
  const now = performance.now();
  [last, longest] = [now, Math.max(longest, now - last)];
}

setInterval(tick, 1).unref();
process.stdin.on('data', () => {
  tick();
  console.log(`stall ${longest}`);
  longest = 0;
});

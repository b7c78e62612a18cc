// How long one magus takes to make, by age. Run `npm run build` first.
import seedrandom from 'seedrandom';
import { generateNpcs } from '../dist/src/rules/npc/generate.js';

const RUNS = 200;

function measure(method, age) {
  const times = [];
  let living = 0;
  for (let run = 0; run < RUNS; run++) {
    const random = seedrandom(`${age} ${run}\0`);
    const start = performance.now();
    const [npc] = generateNpcs({ method, age }, random);
    times.push(performance.now() - start);
    living += Number(!npc.fate);
  }
  times.sort((a, b) => a - b);
  const at = (share) => Number(times[Math.floor(RUNS * share)].toFixed(1));
  return { method, age, 'median ms': at(0.5), '95th ms': at(0.95), living: `${(100 * living) / RUNS}%` };
}

const methods = ['foston', 'definitive'];
for (const method of methods) measure(method, 80); // warms the compiler up
console.table(methods.flatMap((method) => [25, 50, 100, 150, 200, 250].map((age) => measure(method, age))));

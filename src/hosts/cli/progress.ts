const WIDTH = 30;
/** A short run shows nothing. */
const DELAY_SECONDS = 0.5;
const CLEAR_LINE = '\r\x1b[K';

/** A bar on standard error, if that is a terminal. A share of 1 removes it. */
export function progressBar(label: string): (share: number) => void {
  // `performance` is a module that Node would have to load.
  const started = process.uptime();
  let drawn = -1;
  return (share) => {
    const percent = Math.floor(share * 100);
    const isEarly = process.uptime() - started < DELAY_SECONDS;
    if (percent === drawn || isEarly || !process.stderr.isTTY) return;
    drawn = percent;
    const bar = '█'.repeat(Math.floor(share * WIDTH)).padEnd(WIDTH, '░');
    process.stderr.write(share >= 1 ? CLEAR_LINE : `${CLEAR_LINE}${label} ${bar} ${percent}%`);
  };
}

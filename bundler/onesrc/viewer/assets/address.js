// The address names the moment: #120 is position 120, and #120/1 is that as player 1 sees it.

// Browsers ignore, or refuse, a page that rewrites its address more than about 100 times in 30 s.
const ADDRESS_BURST = 30;
const ADDRESS_PAUSE_MS = 500;
let addressAllowance = ADDRESS_BURST;
let addressCounted = performance.now();
let addressTimer = null;

function readAddress() {
  const [, position, seat] = location.hash.match(/^#(\d+)(?:\/(\d+))?$/) ?? [];
  return position ? { position: Number(position), seat: seat ? Number(seat) : null } : null;
}

// Playing leaves most of the allowance unused, so that a pause or a step is written at once.
function writeAddress(position, seat, playing) {
  clearTimeout(addressTimer);
  const hash = seat === null ? `#${position}` : `#${position}/${seat}`;
  if (hash === (location.hash || "#0")) return;
  const now = performance.now();
  const earned = (now - addressCounted) / ADDRESS_PAUSE_MS;
  [addressAllowance, addressCounted] = [Math.min(ADDRESS_BURST, addressAllowance + earned), now];
  if (addressAllowance < (playing ? ADDRESS_BURST - 1 : 1)) {
    addressTimer = setTimeout(() => writeAddress(position, seat, playing), ADDRESS_PAUSE_MS);
    return;
  }
  addressAllowance -= 1;
  history.replaceState(null, "", hash);
}

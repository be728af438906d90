// Coordinates are BigInts, as a double cannot hold 2^62.

const LIMIT = 2n ** 62n;
const NUMBER = /^([+-]?)(\d+)(?:\^(\d{1,2})|(?:\.(\d+))?(?:e\+?(\d{1,2}))?)([+-]\d+)?$/i;
const GROUPED = /(?<![\d.,_])[1-9]\d{0,2}([,_\s])\d{3}(?:\1\d{3})*(?![\d,_])/g;

export const inRange = (coordinate) => -LIMIT <= coordinate && coordinate <= LIMIT;
export const clamp = (coordinate) => (coordinate < -LIMIT ? -LIMIT : coordinate > LIMIT ? LIMIT : coordinate);

/** Reads a whole number such as -7, 1,000, 1.5e12 or 2^60-1. It never rounds or guesses: it throws, and says why. */
export function coordinate(text) {
  const refuse = (why) => {
    throw new RangeError(`"${text}" ${why}.`);
  };
  const plain = text.trim().replaceAll("−", "-").replace("**", "^").replace(/\s*([-+^])\s*/g, "$1").replace(GROUPED, (groups) => groups.replace(/\D/g, ""));
  if (plain.includes(",")) refuse("has a comma that does not separate thousands");
  if (/^[+-]?[1-9]\d{0,2}\.\d{3}$/.test(plain)) refuse("has a point that could mark a fraction or thousands; leave it out");
  const [, sign, digits, power, fraction = "", exponent = 0, offset = 0] = NUMBER.exec(plain) ?? refuse("is not a whole number such as -7, 1.5e12 or 2^60");
  const size = power ? BigInt(digits) ** BigInt(power) : BigInt(digits + fraction) * 10n ** BigInt(exponent);
  const divisor = 10n ** BigInt(fraction.length);
  if (size % divisor) refuse("is not a whole number");
  const value = (sign === "-" ? -size : size) / divisor + BigInt(offset);
  return inRange(value) ? value : refuse("lies outside the world, which runs from -2^62 to 2^62");
}

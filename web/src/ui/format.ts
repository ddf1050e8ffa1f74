/** Numbers as the page's English prose writes them, the same at build time and in every browser. */

function formatter(options: Intl.NumberFormatOptions): (value: number) => string {
  const { format } = new Intl.NumberFormat("en", { signDisplay: "negative", ...options });
  return (value) => format(value).replace("-", "−");
}

/** 12,345 */
export const formatCount = formatter({ maximumFractionDigits: 0 });

/** 0.0123, 1.50: three significant digits unless told, since the measures differ in scale by thousands. */
export const formatScore = (value: number, digits = 3) =>
  value
    .toPrecision(digits)
    .replace(/^0\.0+$/, "0")
    .replaceAll("-", "−");

/** 0.87, to a fixed number of decimals. */
export const formatDecimal = (value: number, decimals = 2) =>
  value
    .toFixed(decimals)
    .replace(/^-(?=[0.]+$)/, "")
    .replace("-", "−");

/** 87% */
export const formatPercent = formatter({ style: "percent" });

/** 6.2 bits */
export const formatBits = (bits: number) => `${formatDecimal(bits, 1)} bits`;

/** 4.6 MB, 12 kB */
export const formatBytes = (bytes: number) =>
  bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} kB` : `${Math.round(bytes / 1e5) / 10} MB`;

/** 1 pair, 2,000 pairs */
export const plural = (count: number, one: string, many = `${one}s`) =>
  `${formatCount(count)} ${count === 1 ? one : many}`;

// Bars for 0, 1, 2 and so on, of which some are lit, with any curve over them.

import type { Columns } from "../built/scenes";
import { classes } from "../core/layout";
import "./columns.css";

export function ColumnChart({ heights, lit, curve, axis, about }: Columns) {
  const most = Math.max(...heights, ...curve) || 1;
  const every = [1, 2, 5, 10, 20].find((step) => heights.length <= 11 * step) ?? 50;
  const points = curve.map((height, n) => `${n / (curve.length - 1)},${1 - height / most}`);
  return (
    <div class="to-lit-bars" role="img" aria-label={about}>
      <div>
        {heights.map((height, count) => (
          <span class={classes(lit[count] && "lit")} style={{ height: `${(100 * height) / most}%` }}>
            {count % every === 0 && <small>{count}</small>}
          </span>
        ))}
        <svg viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
          <polyline points={points.join(" ")} />
        </svg>
      </div>
      {axis}
    </div>
  );
}

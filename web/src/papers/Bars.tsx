import type { PapersSite } from "../bridge";
import { FORMATS, savePicture } from "../figure/save";
import { Bar, Button } from "../ui";
import { figure } from "./figure";

/** A chart that is also its own table. Nothing, if the report had no set for it. */
export function Bars({ site, name }: { site: PapersSite; name: string }) {
  const chart = site.charts[name];
  if (!chart) return null;
  const series = Object.entries(chart.series).map(([title, values], place) => ({
    title,
    values,
    side: place ? ("h" as const) : ("t" as const),
  }));
  return (
    <figure class="card stack-tight" data-testid={name}>
      <table class="papers-bars">
        <caption>{chart.title}</caption>
        {chart.labels.map((label, row) => (
          <tbody key={label}>
            {series.map(({ title, values, side }, place) => (
              <tr key={title}>
                {place === 0 && (
                  <th scope="rowgroup" rowSpan={series.length}>
                    {label}
                  </th>
                )}
                <td>
                  <span class="visually-hidden">{title}</span>
                  <Bar value={values[row] ?? 0} threshold={chart.chance} side={side} />
                </td>
                <td class="numeric">{figure(values[row] ?? 0)}</td>
              </tr>
            ))}
          </tbody>
        ))}
      </table>
      <figcaption>
        {series.map(({ title, side }) => (
          <span key={title} class={`papers-key side-${side}`}>
            {title}
          </span>
        ))}
        The scale runs from 0 to 1. The upright line is guessing: {figure(chart.chance)}.
      </figcaption>
      <div class="row needs-script">
        {FORMATS.map((format) => (
          <Button
            key={format}
            kind="quiet"
            onClick={() => savePicture(name, site.pictures[name] ?? "", format)}
          >
            Save {format}
          </Button>
        ))}
      </div>
    </figure>
  );
}

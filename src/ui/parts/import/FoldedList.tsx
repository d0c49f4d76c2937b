import { useState } from "react";
import type { ReportSection } from "../../../library/import/report";
import { count } from "../../kit/words";

/** What was set aside, or changed, for one reason. */
export function FoldedList({
  heading,
  count: total,
  entries,
  startsOpen = false,
  mostListed = Infinity,
}: ReportSection & { startsOpen?: boolean; mostListed?: number }) {
  const [isOpen, setOpen] = useState(startsOpen);
  return (
    <details
      className="report-section"
      open={isOpen}
      onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
    >
      <summary>
        {heading} <strong>{total.toLocaleString("en")}</strong>
      </summary>
      {isOpen && (
        <ul className="plain-list small">
          {entries.slice(0, mostListed).map(({ id, detail }, index) => (
            <li key={index}>
              <code>{id}</code>
              {detail && <span className="muted">: {detail}</span>}
            </li>
          ))}
          {entries.length > mostListed && (
            <li>The downloaded report lists {count(entries.length - mostListed, "other")}.</li>
          )}
        </ul>
      )}
    </details>
  );
}
